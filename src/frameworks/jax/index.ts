import { gaps, sizes } from "../../core/rules/by-list";
import { balanced, each, equal } from "../../core/rules/by-number";
import { cutsFromRuns } from "../../core/rules/make-cuts";
import { formatShape } from "../../core/words";
import { einopsUnpack } from "../einops/unpack";
import { arrayAndSections, numpyCoercions, unstackParameters } from "../numpy/index";
import { pythonSpelling } from "../spelling/constructors";
import {
  badAxis,
  badPositions,
  notDivisible,
  sizeBelow,
  tooSmall,
  wrongSum,
  zero,
} from "../split-calls/checks";
import { argument, axis, DIRECTIONS, defineCall, input } from "../split-calls/define";
import type { Form, Framework } from "../types";
import { jaxLibrary } from "./operations";

const VALUE = "ValueError";
const TYPE = "TypeError";
const noSuchAxis = badAxis("IndexError");
const shared = {
  memory: "hidden",
  coerces: { ...numpyCoercions, listInput: TYPE, narrows: "foreign" },
} as const;

const byAnyCount: Form = {
  mode: "count",
  rule: balanced,
  refuses: [
    noSuchAxis,
    zero("ZeroDivisionError"),
    tooSmall("a negative count, unless the axis is empty", (count, length) => count < 0 && length > 0)(VALUE),
  ],
  except: {
    when: "A negative count on an empty axis gives no pieces.",
    cuts: ({ number }) => number < 0 && cutsFromRuns(0),
  },
};
const byPositions: Form = { mode: "positions", rule: gaps, refuses: [noSuchAxis, badPositions(VALUE)] };
const forms = [
  { ...byAnyCount, rule: equal, refuses: [...byAnyCount.refuses, notDivisible(VALUE)] },
  byPositions,
];

export const jax: Framework = {
  id: "jax",
  title: "JAX",
  modules: { "jax.numpy": "jnp", jax: "jax" },
  library: jaxLibrary,
  evidence: { kind: "recorded", version: "JAX 0.10.2", source: "jax-ml/jax" },
  spelling: pythonSpelling("jnp", ["import jax", "import jax.numpy as jnp"], {
    random: (lengths) => `jax.random.normal(jax.random.key(0), ${formatShape(lengths)})`,
  }),
  rareCalls: [einopsUnpack("jax", "hidden")],
  calls: [
    defineCall({ ...shared, name: "jnp.split", parameters: [...arrayAndSections, axis()], forms }),
    defineCall({
      ...shared,
      name: "jnp.array_split",
      parameters: [...arrayAndSections, axis()],
      forms: [byAnyCount, byPositions],
    }),
    ...DIRECTIONS.map(({ name, fixedAxis }) =>
      defineCall({ ...shared, name: `jnp.${name}`, parameters: arrayAndSections, fixedAxis, forms }),
    ),
    defineCall({
      ...shared,
      name: "jnp.unstack",
      parameters: unstackParameters,
      forms: [{ mode: "unstack", rule: each, refuses: [badAxis(VALUE)] }],
    }),
    defineCall({
      name: "jax.lax.split",
      parameters: [input("operand"), argument("sizes", ["sizes"]), axis()],
      forms: [
        { mode: "sizes", rule: sizes, refuses: [badAxis(VALUE), sizeBelow(0, VALUE), wrongSum(VALUE)] },
      ],
      memory: "hidden",
      coerces: {
        float: TYPE,
        floatAxis: TYPE,
        none: TYPE,
        scalar: TYPE,
        vector: TYPE,
        foreignVector: "accepts",
        narrows: "foreign",
      },
    }),
  ],
};
