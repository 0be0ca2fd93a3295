import { bracketed, formatShape } from "../../core/words";
import type { Spelling } from "../types";

/** The constructors that every framework has for a constant. */
const FILLERS: Record<string, string> = { "0": "zeros", "1.0": "ones" };

/** The spelling of NumPy under this alias, which most frameworks follow. */
export function pythonSpelling(alias: string, imports: string[], differences?: Partial<Spelling>): Spelling {
  return {
    imports,
    language: "python",
    counting: (total) => `${alias}.arange(${total})`,
    reshape: (tensor, lengths) => `${tensor}.reshape(${lengths.join(", ") || "()"})`,
    full: (lengths, value) =>
      FILLERS[value]
        ? `${alias}.${FILLERS[value]}(${formatShape(lengths)})`
        : `${alias}.full(${formatShape(lengths)}, ${value})`,
    random: (lengths) => `${alias}.random.normal(size=${formatShape(lengths)})`,
    literal: (nested) => `${alias}.array(${nested})`,
    ...differences,
  };
}

/** A constant as TensorFlow writes it, in Python and in JavaScript alike. */
export function tensorflowFull(lengths: string[], value: string): string {
  const filler = FILLERS[value];
  return filler ? `tf.${filler}(${bracketed(lengths)})` : `tf.fill(${bracketed(lengths)}, ${value})`;
}
