import { expect, test } from "vitest";
import { follow } from "../src";
import { copiesThrough } from "../src/core/index-map";
import { everyIndex } from "../src/features/steps/probes";
import { interpret } from "../src/snippet/interpret";
import { readJsonLines } from "./json-lines";

const read = (name) => readJsonLines(new URL(name, import.meta.url));

test.each(read("moves.jsonl"))(
  "follow gives the recorded last tensor of $id",
  ({ source, expect: { last } }) => {
    const { status, steps } = follow(source);
    const { name, tensor } = steps.at(-1);
    expect({ status, name }).toEqual({ status: "ok", name: "y" });
    expect({ shape: tensor.shape, values: Array.from(tensor.values(), Number) }).toEqual(last);
  },
);

test.each(["torch", "numpy"])(
  "the index maps of %s's moves agree with their values, both ways",
  (framework) => {
    const nodes = read(`cases/snippets-${framework}-moves.jsonl`).flatMap(
      ({ source }) => interpret(source).nodes,
    );
    const moves = nodes.filter((node) => node.moves && node.tensor.known && node.operation !== "piece");
    expect(moves.length).toBeGreaterThan(50);
    for (const { tensor, inputs, operation } of moves) {
      for (const { node, map } of inputs) {
        const pairs = [...everyIndex(tensor.shape)].map((to) => [map.back(to), to]).filter(([from]) => from);
        const forwards = [...everyIndex(node.tensor.shape)].flatMap((from) =>
          [...copiesThrough(map, from)].map((to) => [from, to]),
        );
        const spelled = (list) => list.map(([from, to]) => `${from} to ${to}`).sort();
        expect(spelled(forwards), operation).toEqual(spelled(pairs));
        const changed = pairs.filter(([from, to]) => Number(node.tensor.at(from)) !== Number(tensor.at(to)));
        expect(changed, operation).toEqual([]);
      }
    }
  },
);
