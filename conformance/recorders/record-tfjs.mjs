// Generate split snippets, run them in TensorFlow.js, and print one JSON line per case.
// Run from a folder where @tensorflow/tfjs is installed:
//   node record-tfjs.mjs --seed N --count N [--exclude OTHER.jsonl] > out.jsonl
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { describePieces, tf } from "./load-tfjs.mjs";

const MAX_ELEMENTS = 120;
const MAX_ERROR_SHARE = 0.25;

const { values: options } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "200" },
    exclude: { type: "string" },
  },
});

let state = Number(options.seed);
function random() {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}
const between = (low, high) => low + Math.floor(random() * (high - low + 1));
const oneOf = (items) => items[between(0, items.length - 1)];
const product = (shape) => shape.reduce((total, length) => total * length, 1);
const show = (value) => (Array.isArray(value) ? `[${value.join(", ")}]` : String(value));

function pickShape() {
  const rank = random() < 0.03 ? 0 : oneOf([1, 1, 2, 2, 2, 3, 3, 3, 4, 5]);
  for (;;) {
    const shape = Array.from({ length: rank }, () => oneOf([1, 2, 2, 3, 3, 4, 5]));
    if (rank) shape[between(0, rank - 1)] = between(1, 13);
    if (product(shape) > oneOf([30, 60, MAX_ELEMENTS])) continue;
    if (rank && random() < 0.12) shape[between(0, rank - 1)] = 0;
    return shape;
  }
}

function pickCount(length) {
  const divisors = Array.from({ length }, (_, place) => place + 1).filter((count) => length % count === 0);
  if (length && random() < 0.6) return oneOf(divisors);
  return oneOf([between(2, Math.max(length, 2)), between(2, 4), length + between(1, 3), 0, -between(1, 3)]);
}

function pickSizes(length) {
  const cuts = Array.from({ length: oneOf([0, 1, 1, 1, 2, 2, 3, 4]) }, () => between(0, length));
  const edges = [0, ...cuts.sort((low, high) => low - high), length];
  const sizes = edges.slice(1).map((edge, place) => edge - edges[place]);
  const roll = random();
  const place = between(0, sizes.length - 1);
  const next = (place + 1) % sizes.length;
  if (roll < 0.03) return [];
  if (roll < 0.13) sizes[place] += oneOf([-1, 1, 2, length + 1]);
  else if (roll < 0.17) [sizes[next], sizes[place]] = [sizes[next] + sizes[place] + 2, -2];
  else if (roll < 0.21) sizes[place] = sizes[next] = -1;
  if (random() < 0.35) sizes[between(0, sizes.length - 1)] = -1;
  return sizes;
}

function countingTensor(shape, valueIfScalar) {
  if (shape.length === 0) return `tf.scalar(${valueIfScalar}, 'int32')`;
  const flat = `tf.range(0, ${product(shape)}, 1, 'int32')`;
  return shape.length === 1 ? flat : `${flat}.reshape(${show(shape)})`;
}

function snippet(name) {
  const shape = pickShape();
  const rank = shape.length;
  const input = countingTensor(shape, between(0, 9));
  const bad = !rank || random() < (name === "unstack" ? 0.16 : 0.05);
  const axis = bad ? oneOf([rank, rank + 1, -rank - 1, -rank - 2]) : between(-rank, rank - 1);
  const length = shape.at(axis) ?? 2;
  const args = name === "split" ? [show(random() < 0.45 ? pickCount(length) : pickSizes(length))] : [];
  if (axis !== 0 || random() < 0.4) args.push(axis);
  const call = random() < 0.3 ? `x.${name}(${args.join(", ")})` : `tf.${name}(${["x", ...args].join(", ")})`;
  return [`const x = ${input};`, call];
}

// Only the last line of a snippet is allowed to throw.
function execute(setup, call) {
  const run = new Function("tf", `${setup}\nreturn () => ${call};`)(tf);
  let pieces;
  try {
    pieces = run();
  } catch (error) {
    return { raises: error.constructor.name };
  }
  return describePieces(pieces);
}

const excluded = options.exclude ? readFileSync(options.exclude, "utf8").trim().split("\n") : [];
const seen = new Set(excluded.map((line) => JSON.parse(line).source));
const perOp = Number(options.count);
for (const name of ["split", "unstack"]) {
  const op = `tfjs.${name}`;
  for (let kept = 0, errors = 0; kept < perOp; ) {
    const lines = snippet(name);
    const source = lines.join("\n");
    if (seen.has(source)) continue;
    seen.add(source);
    const expect = execute(...lines);
    if (expect.raises && errors++ >= perOp * MAX_ERROR_SHARE) continue;
    console.log(JSON.stringify({ id: `${op}/${kept++}`, op, source, expect }));
  }
}
