import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../core/limits";
import { interpret } from "./interpret";

const SPLIT = "x = torch.zeros(6)\nx.split(2)\n";
const nested = (depth) => `n = ${"(".repeat(depth)}2${")".repeat(depth)}\n${SPLIT}`;
const recursive = (depth) => `def f(n):\n  return f(n - 1) if n else 2\nf(${depth})\n${SPLIT}`;

function stepsFor(source) {
  const budget = { steps: LIMITS.steps };
  interpret(source, { budget });
  return LIMITS.steps - budget.steps;
}

test.each([
  ["100 kB", SPLIT.padEnd(100_000, "#"), SPLIT.padEnd(10_000_000, "#")],
  ["100 kB", `${SPLIT}#${"é".repeat(49_000)}`, `${SPLIT}#${"é".repeat(51_000)}`],
  ["100 deep", nested(100), nested(40_000)],
  ["100 deep", recursive(99), recursive(1e6)],
  ["1,000,000 steps", "torch.empty(999000).split([1] * 999000)", "torch.empty(8).split([1] * 10**15)"],
  ["1,000,000 steps", `for i in range(100000): pass\n${SPLIT}`, `while True: pass\n${SPLIT}`],
  ["1,000,000 steps", `s = "a" * 999000\n${SPLIT}`, `s = "a"\nwhile True: s += s\n${SPLIT}`],
  ["64", "torch.zeros([1] * 64).split(1)", "torch.zeros([1] * 5000).split(1)"],
  ["2^53", "torch.empty(2**52 - 1 + 2**52).split(1)", "torch.empty(2**200).split(1)"],
])("just under %s runs, and far over is refused by name", (limit, under, over) => {
  const { stop, sites } = interpret(under);
  expect([stop, sites.length]).toEqual([undefined, 1]);
  const refused = interpret(over).stop;
  expect([refused?.refusal, refused?.message]).toEqual([undefined, expect.stringContaining(limit)]);
});

test.each([
  "[i for i in range(10**10)]",
  "def g():\n  while True: yield 1\nlist(g())",
  "list(itertools.count())",
  "d = deque()\nwhile True: d.appendleft(1)",
  "import copy\na = [1]\nwhile True: a = copy.deepcopy([a, a])",
  "import re\nwhile True: re.search('a*a*a*b', 'a' * 90)",
  "m = nn.Sequential()\nwhile True: m.append(m)",
  "it = iter([1])\nfor _ in range(5000): it = map(abs, it)\nlist(it)",
  "class A:\n  def __getattr__(self, name): return self.other\nA().n",
  "a = []\na.append(a)\na == [a]",
])("the runaway %j is refused by name", (source) => {
  expect(interpret(`${source}\n${SPLIT}`, { budget: { steps: 100_000 } }).stop.message).toContain("limit");
});

test.each([
  ["y = x + 1", 36],
  ["y = x.view(4, 10)", 43],
  ["x.chunk(5)", 55],
  ["same(i)", 13],
  ["len(sizes)", 5],
  ["table[i] = i", 5],
  ["y = unknown(i)", 5],
  ["if flag: y = 1", 5],
  ["[j for j in range(10)]", 16],
  ["sum(j for j in range(10))", 28],
  ["for a, b in zip(sizes, sizes): pass", 19],
])("a round of %j costs at most the %i steps that it did in the first release", (body, steps) => {
  const loop = (rounds) =>
    `x = torch.zeros(10, 4)\nsizes, table = [1, 2, 3], {}\ndef same(a): return a\nfor i in range(${rounds}):\n  ${body}\nx.chunk(2)`;
  expect(stepsFor(loop(11)) - stepsFor(loop(10))).toBeLessThanOrEqual(steps);
});

test("a pattern that could backtrack without end is not run", () => {
  const source = "import re\nfound = re.match('(a+)+b', 'a' * 50)\ntorch.zeros(6).chunk(2 if found else 3)";
  expect(interpret(source).needs).toHaveLength(1);
});

test("a long chain is not nesting", () => {
  expect(interpret(`torch.zeros(${"1+".repeat(30_000)}1).split(1)`).sites[0].outcome.length).toBe(30_001);
});

test("a billion pieces cost no more than a few", () => {
  const uses = (count) =>
    `parts = torch.empty(${count}).split(1)\na, *rest, z = parts\nlist(parts)[5:-5][len(rest) // 2]\nfor p in parts: print(p)`;
  expect(interpret(uses(1e9)).stop).toBeUndefined();
  expect(stepsFor(uses(1e9))).toBeLessThan(stepsFor(uses(20)));
});

test("ten times the snippet takes ten times the steps", () => {
  const block = "n = len([1, 2])\nif flag: y = f(n)\nx = torch.zeros(6)\na, b = x.chunk(n)\n";
  expect(stepsFor(block.repeat(1000)) / stepsFor(block.repeat(100))).toBeCloseTo(10, 1);
});

test("mutated snippets never crash the interpreter, and every span stays inside the text", () => {
  const sources = ["pasted", "snippets-torch", "snippets-numpy"]
    .flatMap((name) => readFileSync(`conformance/cases/${name}.jsonl`, "utf8").trim().split("\n"))
    .map((line) => JSON.parse(line).source);
  const fragments = [
    ...`( ) [ ] { } , : . * ** = ' """ \\ - 0 -1 1e999 10**15 None self.n x ... ; @ “ \r \t`.split(" "),
    ...[
      "\n",
      "\n  ",
      "\nelse:\n",
      "\nif a:\n ",
      "\nfor x in x:\n ",
      "\ndef f(x):\n ",
      "\nclass A:\n ",
      "\ntry:\n ",
      "\nmatch x:\n case ",
    ],
    ...[
      "\nreturn ",
      "lambda x: ",
      "\nconst ",
      "\n# given x: (2, 6)\n",
      ".chunk(n)",
      "[1:]",
      " for x in x",
      ">>> ",
    ],
  ];
  const edit = fc.record({
    place: fc.nat(),
    removed: fc.nat(6),
    inserted: fc.constantFrom("", ...fragments),
  });
  const holds = (original, edits) => {
    const source = edits.reduce((text, { place, removed, inserted }) => {
      const from = place % text.length;
      return text.slice(0, from) + inserted + text.slice(from + removed);
    }, original);
    const { stop, sites, skipped, remarks } = interpret(source, { assume: true });
    // This is how an error of the interpreter's own is reported.
    expect(stop?.message ?? "", source).not.toContain("could not be followed");
    for (const { from, to } of [
      ...[...sites, ...remarks, ...(stop ? [stop] : [])].map(({ span }) => span),
      ...skipped,
    ]) {
      expect(from >= 0 && from <= to && to <= source.length, source).toBe(true);
    }
  };
  const numRuns = Number(process.env.FUZZ_RUNS ?? 2000);
  fc.assert(fc.property(fc.constantFrom(...sources), fc.array(edit, { maxLength: 5 }), holds), {
    seed: 1,
    numRuns,
  });
}, 600_000);
