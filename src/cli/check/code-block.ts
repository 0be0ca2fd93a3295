import { type MarkedTag, optionOn } from "../../embed/block-marks";
import { dedent } from "../../embed/block-text";

const CHOICES = ["split", "figure", "from", "to", "colour"] as const;

export interface NumberedLine {
  text: string;
  /** Its place in the file, from 1. */
  number: number;
}

/** A snippet as it stands in a file. */
export interface CodeBlock {
  /** Empty for a marked block whose code is somewhere else, such as in an included file. */
  code: string;
  /** The line of the file for each line of the code. */
  lineNumbers: [number, ...number[]];
  group?: string;
  /** The options that choose its picture. */
  choices?: Partial<Record<(typeof CHOICES)[number], string>>;
  /** Its author shows a refusal or a warning on purpose. */
  isExempt?: boolean;
}

/** The block that some lines make, read as the element reads it. `start` is the line of its mark. */
export function markedBlock(tag: MarkedTag, start: number, lines: NumberedLine[]): CodeBlock {
  const firstFilled = lines.findIndex(({ text }) => text.trim());
  const kept = firstFilled < 0 ? [] : lines.slice(firstFilled);
  const [first = start, ...rest] = kept.map(({ number }) => number);
  const chosen = CHOICES.map((name) => [name, optionOn(tag, name)]).filter(([, value]) => value);
  return {
    ...(chosen.length > 0 && { choices: Object.fromEntries(chosen) }),
    code: dedent(kept.map(({ text }) => text).join("\n")),
    lineNumbers: [first, ...rest],
    group: optionOn(tag, "group") || undefined,
    isExempt: optionOn(tag, "check") === "off",
  };
}
