import { materialize, split, tensor } from "../../src";
import { race } from "../race.js";
import { growth } from "./growth.js";
import { PEERS } from "./peers.js";

/** A peer is first tried on this many pieces, and is left out if all of them would take it over a second. */
const TRIAL_PIECES = 1000;
const SLOWEST_MILLISECONDS = 1000;

const product = (lengths) => lengths.reduce((count, length) => count * length, 1);
const wordsOf = (array) => new Int32Array(array.buffer, array.byteOffset, array.byteLength / 4);

function dataOf({ shape, dtype }) {
  const data = new (dtype === "uint8" ? Uint8Array : Float32Array)(product(shape));
  for (let place = 0; place < data.length; place++) data[place] = Math.imul(place, 2654435761) >>> 8;
  return data;
}

/** The pieces one after another, by the plain loop. */
function expectedOf(data, { shape, axis, count, transposed }) {
  const expected = new data.constructor(data.length);
  const outer = product(shape.slice(0, axis));
  const run = data.length / outer / count;
  const [side] = shape;
  for (let piece = 0, to = 0; piece < count; piece++) {
    for (let row = 0; row < outer; row++) {
      for (let from = (row * count + piece) * run, stop = from + run; from < stop; from++) {
        expected[to++] = data[transposed ? (from % side) * side + Math.floor(from / side) : from];
      }
    }
  }
  return expected;
}

function checkCopies(name, copies, count, expected, source) {
  const words = wordsOf(expected);
  const length = words.length / count;
  if (copies.length !== count) throw new Error(`${name} gave ${copies.length} pieces.`);
  copies.forEach((copy, piece) => {
    const got = wordsOf(copy);
    let same = got.length === length && copy.buffer !== source.buffer;
    for (let word = 0; same && word < length; word++) same = got[word] === words[piece * length + word];
    if (!same) throw new Error(`Piece ${piece} from ${name} is wrong, or is no copy.`);
  });
}

/** Our split call, by size and by list. */
function splittersOf(data, { shape, axis, count, transposed, unstack, listTarget }) {
  const x = tensor(data, shape, transposed ? { strides: [1, shape[0]] } : {});
  const width = shape[axis] / count;
  const sizes = Array(count).fill(width);
  return {
    splitscope: () => (unstack ? split(x, "torch.unbind", axis) : split(x, "torch.split", width, axis)),
    ...(listTarget && { list: () => split(x, "torch.split", sizes, axis) }),
  };
}

/** The peers that can run a workload in a mode, and why each other one cannot. */
async function peersFor(data, workload, mode) {
  const peers = [];
  const absent = {};
  for (const [name, prepare] of Object.entries(PEERS)) {
    const reason = workload.count > TRIAL_PIECES ? await failedTrial(prepare, workload, mode) : undefined;
    const peer = reason ? undefined : await prepare(data, workload);
    if (peer?.[mode]) {
      peers.push({ name, ...peer, run: peer[mode] });
    } else {
      absent[name] = reason ?? "n/a";
      await peer?.close?.();
    }
  }
  return { peers, absent };
}

/** Why a peer is left out of a workload of many pieces, if it is. */
async function failedTrial(prepare, workload, mode) {
  const trial = { ...workload, count: TRIAL_PIECES, shape: workload.shape.with(0, TRIAL_PIECES) };
  const peer = await prepare(dataOf(trial), trial);
  try {
    if (!peer[mode]) return "n/a";
    let least = Number.POSITIVE_INFINITY;
    for (let turn = 0; turn < 3; turn++) {
      const start = performance.now();
      await peer[mode]();
      least = Math.min(least, performance.now() - start);
      peer.free?.();
    }
    return (least * workload.count) / TRIAL_PIECES >= SLOWEST_MILLISECONDS ? "over 1 s" : undefined;
  } finally {
    await peer.close?.();
  }
}

async function copy(workload, seconds, withPeers = true) {
  const data = dataOf(workload);
  const expected = expectedOf(data, workload);
  const into = new data.constructor(data.length);
  const splitters = splittersOf(data, workload);
  const { peers, absent } = withPeers ? await peersFor(data, workload, "copy") : { peers: [] };
  const contestants = [
    ...Object.entries(splitters).map(([name, pieces]) => ({ name, run: () => materialize(pieces()) })),
    { name: "into", before: () => into.fill(0), run: () => materialize(splitters.splitscope(), into) },
    ...peers,
  ].map((one) => ({
    ...one,
    check: (copies) => checkCopies(one.name, copies, workload.count, expected, data),
  }));
  const slice = {
    name: "slice",
    run: () => data.slice(),
    check: (all) => checkCopies("slice", [all], 1, data, data),
  };
  const times = await race([slice, ...contestants], seconds);
  for (const peer of peers) await peer.close?.();
  return { ...times, ...absent };
}

/** Reads the shape of every piece, so that no lazy piece goes unmade. */
function touch(pieces) {
  let total = 0;
  for (const piece of pieces) total += piece.shape[0];
  return total;
}

async function views(workload, seconds) {
  const { shape, axis, count, unstack } = workload;
  const data = dataOf(workload);
  const { peers, absent } = await peersFor(data, workload, "views");
  const expected = count * (unstack ? shape[1] : shape.with(axis, shape[axis] / count)[0]);
  const ours = Object.entries(splittersOf(data, workload)).map(([name, run]) => ({ name, run }));
  const contestants = [...ours, ...peers].map((one) => ({
    ...one,
    run: () => touch(one.run()),
    check(total) {
      if (total !== expected) throw new Error(`The pieces from ${one.name} have the wrong shapes.`);
    },
  }));
  const times = await race(contestants, seconds);
  for (const peer of peers) await peer.close?.();
  return { ...times, ...absent };
}

/** Sets a workload up, so that the memory of one `materialize` can be read from outside. */
function stage(workload) {
  const { splitscope } = splittersOf(dataOf(workload), workload);
  window.staged = {
    run() {
      this.copies = materialize(splitscope());
      return this.copies.reduce((bytes, piece) => bytes + piece.byteLength, 0);
    },
  };
}

window.bench = { copy, views, stage, growth };
