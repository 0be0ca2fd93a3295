import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readCases } from "../../conformance/check-case";
import { CALLS, FRAMEWORKS } from "../frameworks/registry";
import { explain } from "./explain";
import { createEngine } from "./index";

const folder = new URL("../../conformance/cases/", import.meta.url);
const SOURCES = readdirSync(folder).map((name) =>
  fc.constantFrom(...readCases(new URL(name, folder)).map(({ source }) => source)),
);

const number = fc.oneof(
  { weight: 8, arbitrary: fc.integer({ min: -3, max: 12 }) },
  fc.constantFrom(1e6, 1e12, 2 ** 53 - 1),
);
const change = fc.oneof(
  fc.record({ kind: fc.constant("length"), axis: fc.nat(3), length: number }),
  fc.record({ kind: fc.constant("add-axis"), length: number }),
  fc.record({ kind: fc.constantFrom("remove-axis", "axis"), axis: number }),
  fc.record({
    kind: fc.constant("mode"),
    mode: fc.constantFrom("count", "size", "sizes", "positions", "unstack"),
  }),
  fc.record({
    kind: fc.constant("framework"),
    framework: fc.constantFrom(...FRAMEWORKS.map(({ id }) => id)),
  }),
  fc.record({ kind: fc.constant("call"), call: fc.constantFrom(...CALLS.map(({ id }) => id)) }),
  fc.record({ kind: fc.constant("argument"), value: fc.oneof(number, fc.array(number, { maxLength: 3 })) }),
  fc.record({ kind: fc.constant("cut"), index: fc.nat(3), position: number }),
);

test("any change to any snippet is made or declined, and every query then answers in plain data", () => {
  const engine = createEngine();
  fc.assert(
    fc.property(fc.oneof(...SOURCES), fc.array(change, { minLength: 1, maxLength: 4 }), (start, changes) => {
      let source = start;
      for (const each of changes) {
        const update = engine.update(source, [each], {});
        if (update.declined) expect(update.source).toBe(source);
        else if (engine.update(source, [], {}).screen.splits.length > 0)
          expect(update.screen.splits, update.source).not.toEqual([]);
        else expect(update.screen.figures, update.source).not.toEqual([]);
        source = update.source;
        const answers = [
          update,
          engine.pieces(source, {}, 0, 3),
          engine.compare(source, {}),
          engine.steps(source, {}),
        ];
        // A scene's identity is a key, and is never shown.
        const shown = JSON.stringify(structuredClone(answers), (key, value) =>
          key === "identity" ? "" : value,
        );
        expect(shown.match(/(undefined|\bNaN\b).{0,80}/)?.[0], source).toBeUndefined();
      }
      for (const { fix } of explain(source).notes) if (fix) expect(explain(fix).status, fix).toBe("ok");
    }),
    { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 400) },
  );
});

test.each([
  ["x = torch.ones(2, 4)\nx.split(3, 1)", "x[:, 3:4]"],
  ["x = torch.ones(2, 4)\ntorch.unbind(x * 2)", "(x * 2)[1]"],
  ["x = torch.ones(2, 4)\ntorch.unbind((x)+(x))", "((x)+(x))[1]"],
  ["x = torch.ones(2, 4)\ntorch.unbind(x>0)", "(x>0)[1]"],
  ["x = torch.ones(2, 4)\nx.view(4, 2).chunk(2)", "x.view(4, 2)[2:4]"],
])("the slice of the second piece of %j is %s", (source, slice) => {
  expect(createEngine().pieces(source, {}, 1, 5)).toMatchObject([{ index: 1, slice }]);
});
