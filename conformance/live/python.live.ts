import { expect, test } from "vitest";
import { explain } from "../../src/engine/explain";
import { parseJsonLines } from "../json-lines";
import { install, LIVE_FRAMEWORKS } from "./environments";

/** A snippet that the package wrote for a real tensor, with what is true of that tensor and its split. */
interface Described {
  snippet: string;
  dtype: string;
  pieces: number[][];
  values: number[] | null;
}

const TAKEN_BY_THE_PACKAGE = ["torch", "numpy", "jax", "tensorflow", "mlx"];

test.each(LIVE_FRAMEWORKS.filter(({ id }) => TAKEN_BY_THE_PACKAGE.includes(id)))(
  "the Python package describes $id's tensors",
  async (framework) => {
    const real = await install(framework);
    const lines = parseJsonLines<Described>((await real.runScript?.("python/tests/live_tensors.py")) ?? "");
    expect(lines.length).toBeGreaterThan(0);
    for (const { snippet, dtype, pieces, values } of lines) {
      const [split] = explain(snippet).splits;
      expect(split?.input.dtype, snippet).toBe(dtype);
      expect(
        Array.from(split?.pieces ?? [], ({ shape }) => shape),
        snippet,
      ).toEqual(pieces);
      if (values) expect([...(split?.input.values() ?? [])], snippet).toEqual(values);
      else expect(() => split?.input.values(), snippet).toThrow();
    }
  },
);
