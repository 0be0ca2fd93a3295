// Each peer takes the input into its own tensor before the clock starts, and frees its results after it stops.
// `copy` gives a row-major typed array for each piece; `views` gives the pieces of a peer whose split copies nothing.
import * as jax from "@jax-js/jax";
import * as tf from "@tensorflow/tfjs";
import ndarray from "ndarray";
import ops from "ndarray-ops";
import * as np from "numpy-ts";
import * as ort from "onnxruntime-web/wasm";
import { splitModel } from "./onnx-model.js";

tf.enableProdMode();
await tf.setBackend("cpu");
await jax.init("wasm");
jax.defaultDevice("wasm");

/** Keeps what a peer made, to dispose of it later. */
function disposer() {
  const made = [];
  return {
    keep(tensors) {
      made.push(tensors);
      return tensors;
    },
    free() {
      for (const tensor of made.splice(0).flat()) tensor.dispose();
    },
  };
}

function tensorflow(data, { shape, axis, count, transposed, unstack, dtype }) {
  if (dtype !== "float32") return undefined;
  const x = tf.tensor(data, shape);
  const { keep, free } = disposer();
  const pieces = (input) => keep(unstack ? tf.unstack(input, axis) : tf.split(input, count, axis));
  return {
    // On axis 0 its pieces share the input's buffer, so there they still have to be copied.
    copy: () =>
      pieces(transposed ? keep(tf.transpose(x)) : x).map((piece) => {
        const values = piece.dataSync();
        return values.buffer === data.buffer ? values.slice() : values;
      }),
    views: axis === 0 && !transposed ? () => pieces(x) : undefined,
    free,
    close: () => x.dispose(),
  };
}

async function onnxruntime(data, workload) {
  const outputs = Array.from({ length: workload.count }, (_, index) => `y${index}`);
  const session = await ort.InferenceSession.create(splitModel(workload, outputs));
  const x = new ort.Tensor(workload.dtype, data, workload.shape);
  return {
    copy: async () => Object.values(await session.run({ x })).map((piece) => piece.data),
    close: () => session.release(),
  };
}

function jaxJs(data, { shape, axis, count, transposed, unstack, dtype }) {
  if (dtype !== "float32") return undefined;
  const held = jax.numpy.array(data, { shape });
  const x = transposed ? held.transpose() : held;
  const { keep, free } = disposer();
  const pieces = () => (unstack ? jax.numpy.unstack(x.ref, axis) : jax.numpy.split(x.ref, count, axis));
  return {
    copy: () => pieces().map((piece) => piece.dataSync()),
    views: () => keep(pieces()),
    free,
    close: () => x.dispose(),
  };
}

/** It has no split, so this is the loop that its users write. */
function scijs(data, { shape, axis, count, transposed, unstack }) {
  const x = transposed ? ndarray(data, shape).transpose(1, 0) : ndarray(data, shape);
  const width = shape[axis] / count;
  function views() {
    const pieces = [];
    const low = shape.map(() => 0);
    const high = shape.with(axis, width);
    for (let index = 0; index < count; index++) {
      low[axis] = index * width;
      pieces.push(unstack ? x.pick(index) : x.lo(...low).hi(...high));
    }
    return pieces;
  }
  const copyOf = (piece) => {
    const values = new data.constructor(piece.size);
    ops.assign(ndarray(values, piece.shape), piece);
    return values;
  };
  return { copy: () => views().map(copyOf), views };
}

function numpyTs(data, { shape, axis, count, transposed, unstack, dtype }) {
  const held = np.frombuffer(data.buffer, dtype).reshape(...shape);
  const x = transposed ? held.transpose() : held;
  const { keep, free } = disposer();
  const pieces = () => keep(unstack ? np.unstack(x, axis) : np.split(x, count, axis));
  return {
    copy: () => keep(pieces().map((piece) => piece.copy())).map((piece) => piece.data),
    views: pieces,
    free,
    close: () => x.dispose(),
  };
}

export const PEERS = {
  tfjs: tensorflow,
  onnxruntime: onnxruntime,
  "jax-js": jaxJs,
  ndarray: scijs,
  "numpy-ts": numpyTs,
};
