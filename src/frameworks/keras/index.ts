import { gaps } from "../../core/rules/by-list";
import { balanced } from "../../core/rules/by-number";
import { formatShape } from "../../core/words";
import { pythonSpelling } from "../spelling/constructors";
import { badAxis, badPositions, belowOne, emptyList } from "../split-calls/checks";
import { argument, axis, DIRECTIONS, defineCall, input, option } from "../split-calls/define";
import { INVALID, splitByCount, tensorflowCoercions, unstackForm } from "../tensorflow/index";
import type { Coercions, Form, Framework } from "../types";
import { kerasLibrary } from "./operations";

const BACKEND = "Results and error classes depend on the backend, and this is TensorFlow's.";

const splitForms: Form[] = [
  splitByCount,
  {
    mode: "positions",
    rule: gaps,
    refuses: [badAxis("IndexError"), emptyList(INVALID), badPositions(INVALID)],
  },
];
const splitCoercions: Coercions = {
  ...tensorflowCoercions,
  float: INVALID,
  scalar: INVALID,
  foreignScalar: INVALID,
};
const arrayAndSections = [input("x"), argument("indices_or_sections", ["count", "positions"])];

export const keras: Framework = {
  id: "keras",
  title: "Keras",
  modules: { keras: "keras" },
  library: kerasLibrary,
  evidence: { kind: "recorded", version: "Keras 3.15.1 on TensorFlow 2.19.1", source: "keras-team/keras" },
  spelling: pythonSpelling("keras.ops", ["import keras"], {
    reshape: (tensor, lengths) => `keras.ops.reshape(${tensor}, ${formatShape(lengths)})`,
    random: (lengths) => `keras.random.normal(${formatShape(lengths)})`,
  }),
  calls: [
    defineCall({
      name: "keras.ops.split",
      parameters: [...arrayAndSections, axis()],
      forms: splitForms,
      memory: "hidden",
      coerces: splitCoercions,
      dependsOn: `${BACKEND} NumPy's reads a list as slices; JAX's and NumPy's accept [].`,
    }),
    defineCall({
      name: "keras.ops.array_split",
      parameters: [input("x"), argument("indices_or_sections", ["count"]), axis()],
      forms: [{ mode: "count", rule: balanced, refuses: [belowOne("ValueError"), badAxis("IndexError")] }],
      memory: "hidden",
      coerces: {
        ...tensorflowCoercions,
        float: "TypeError",
        none: "TypeError",
        vector: "TypeError",
        foreignVector: "TypeError",
      },
      dependsOn: BACKEND,
    }),
    ...DIRECTIONS.map(({ name, fixedAxis }) =>
      defineCall({
        name: `keras.ops.${name}`,
        parameters: arrayAndSections,
        fixedAxis,
        forms: splitForms,
        memory: "hidden",
        dependsOn: BACKEND,
      }),
    ),
    defineCall({
      name: "keras.ops.unstack",
      parameters: [input("x"), option("num"), axis()],
      forms: [unstackForm],
      memory: "hidden",
      coerces: tensorflowCoercions,
      dependsOn: `${BACKEND} The others ignore \`num\`.`,
    }),
  ],
};
