import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** TensorFlow.js as installed in the current folder, since it is not a dependency of the project. */
export const address = pathToFileURL(
  createRequire(join(process.cwd(), "index.js")).resolve("@tensorflow/tfjs"),
).href;
export const tf = (await import(address)).default;
tf.enableProdMode();
await tf.setBackend("cpu");

export const describePieces = (pieces) => ({
  pieces: pieces.map((piece) => ({ shape: piece.shape, values: [...piece.dataSync()] })),
});
