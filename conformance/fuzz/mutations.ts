import fc from "fast-check";

type Mutation = (text: string) => string;

const NUMBERS = [
  "0",
  "1",
  "2",
  "3",
  "5",
  "7",
  "8",
  "-1",
  "-3",
  "64",
  "1000003",
  "1000000000000",
  "9007199254740993",
];

const FRAGMENTS = [
  ..."( ) [ ] , : . * + = ' - ? ... None *2 +q=1 <script> “ \r \t".split(" "),
  "\n",
  ".T",
  ".flatten()",
  "[::-1]",
  "[None]",
  "\n# given x: (heads=4 * qkv=3 * d=2, 6)\n",
  "\n# given w: (q=8 + k=2 + v=2, ...)\n",
  "\nValueError: too many values to unpack (expected 3)\n",
];

/** Another number keeps the text readable, so it reaches much further than a stray character does. */
const renumber = fc.tuple(fc.nat(), fc.constantFrom(...NUMBERS)).map(
  ([place, number]): Mutation =>
    (text) => {
      const found = [...text.matchAll(/\b\d+\b/g)];
      const match = found[place % found.length];
      return match ? text.slice(0, match.index) + number + text.slice(match.index + match[0].length) : text;
    },
);

const retype = fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom("", ...FRAGMENTS)).map(
  ([place, removed, inserted]): Mutation =>
    (text) => {
      const from = place % (text.length + 1);
      return text.slice(0, from) + inserted + text.slice(from + removed);
    },
);

const dropLine = fc.nat().map(
  (place): Mutation =>
    (text) => {
      const lines = text.split("\n");
      return lines.toSpliced(place % lines.length, 1).join("\n");
    },
);

/** One of some texts, after a few typing mistakes. */
export function mutated(texts: string[]): fc.Arbitrary<string> {
  const mutation = fc.oneof({ weight: 5, arbitrary: renumber }, { weight: 2, arbitrary: retype }, dropLine);
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(mutation, { maxLength: 3 }))
    .map(([text, mutations]) => mutations.reduce((changed, mutate) => mutate(changed), text));
}

const step = fc.constantFrom("0", "1", "2", "3", "99", "x", "-1");

/** A view as a link might hold it, which need not suit the snippet. */
export const anyView = fc.record(
  {
    width: fc.constantFrom(240, 320, 700, 1400),
    draw: fc.constantFrom("grid" as const, "blocks" as const),
    split: fc.constantFrom(0, 1, "all" as const),
    from: step,
    to: step,
    colour: fc.constantFrom("from:0", "from:0,1", "to:0", "to:1,2", "to:9", "source", "to:"),
  },
  { requiredKeys: ["width"] },
);
