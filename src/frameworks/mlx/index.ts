import { slices } from "../../core/rules/by-list";
import { each, equal } from "../../core/rules/by-number";
import { formatShape } from "../../core/words";
import { numpyCoercions, unstackParameters } from "../numpy/index";
import { pythonSpelling } from "../spelling/constructors";
import { badAxis, belowOne, notDivisible } from "../split-calls/checks";
import { argument, axis, defineCall, ignored, input } from "../split-calls/define";
import type { Framework } from "../types";
import { mlxLibrary } from "./operations";

const VALUE = "ValueError";
const TYPE = "TypeError";

export const mlx: Framework = {
  id: "mlx",
  title: "MLX",
  modules: { "mlx.core": "mx", "mlx.nn": "nn" },
  library: mlxLibrary,
  evidence: { kind: "recorded", version: "MLX 0.31.1", source: "ml-explore/mlx" },
  spelling: pythonSpelling("mx", ["import mlx.core as mx"], {
    random: (lengths) => `mx.random.normal(${formatShape(lengths)})`,
  }),
  rareCalls: [
    defineCall({
      name: "mx.unstack",
      parameters: [...unstackParameters, { ...ignored("stream"), only: "keyword" }],
      forms: [{ mode: "unstack", rule: each, refuses: [badAxis()] }],
      memory: "hidden",
      evidence: { kind: "read", source: "ml-explore/mlx, mlx/ops.cpp at 846d1762" },
      dependsOn: "MLX has it from version 0.32.",
    }),
  ],
  calls: [
    defineCall({
      name: "mx.split",
      parameters: [
        input("a", { only: "position" }),
        argument("indices_or_sections", ["count", "positions"]),
        axis(),
        { ...ignored("stream"), only: "keyword" },
      ],
      forms: [
        { mode: "count", rule: equal, refuses: [badAxis(VALUE), belowOne(VALUE), notDivisible(VALUE)] },
        { mode: "positions", rule: slices, refuses: [badAxis(VALUE)] },
      ],
      method: true,
      memory: "hidden",
      coerces: { ...numpyCoercions, float: TYPE, oneElement: "number", foreignInput: TYPE, listInput: TYPE },
    }),
  ],
};
