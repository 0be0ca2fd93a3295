import fc from "fast-check";
import { expect, test } from "vitest";
import { cutsFromBounds } from "../../core/rules/make-cuts";
import { Pieces } from "../../core/tensor/pieces";
import { unravel } from "../../core/tensor/shape";
import { Tensor } from "../../core/tensor/tensor";
import { MOST_OWNERS, runAt } from "./storage-runs";

const upTo = (max) => fc.integer({ min: 0, max });

/** An axis of a row-major base, as a slice or an expansion takes it. */
const anyAxis = fc.record({
  length: fc.integer({ min: 1, max: 5 }),
  step: fc.constantFrom(1, 1, 1, 2, -1, -2, 0),
  before: fc.constantFrom(0, 0, 1),
  after: fc.constantFrom(0, 0, 1),
  order: upTo(3),
});

function viewOf(axes) {
  const strides = [];
  let [span, offset] = [1, 0];
  for (const axis of [...axes.keys()].sort((one, other) => axes[one].order - axes[other].order)) {
    const { length, step, before, after } = axes[axis];
    const reach = (length - 1) * Math.abs(step);
    strides[axis] = span * step;
    offset += span * (before + (step < 0 ? reach : 0));
    span *= before + reach + 1 + after;
  }
  return new Tensor(
    { kind: "unknown", length: span },
    "int8",
    axes.map(({ length }) => length),
    strides,
    offset,
  );
}

const addressesOf = (tensor) =>
  new Set(Array.from({ length: tensor.size }, (_, place) => tensor.address(unravel(place, tensor.shape))));

test("runs tile the storage, and name the pieces that hold each address", () => {
  const slices = fc.array(fc.tuple(upTo(5), upTo(5), fc.constantFrom(1, 1, 2)), {
    minLength: 1,
    maxLength: 6,
  });
  const anyAxes = fc.array(anyAxis, { minLength: 1, maxLength: 3 });
  const property = fc.property(anyAxes, upTo(5), slices, fc.boolean(), (axes, turn, wanted, tiling) => {
    const input = viewOf(axes);
    const axis = turn % axes.length;
    const length = input.shape[axis];
    const stops = [...wanted.map(([stop]) => Math.min(stop, length)).sort(), length];
    const bounds = tiling
      ? stops.map((stop, index) => ({ start: stops[index - 1] ?? 0, stop }))
      : wanted.map(([start, width, step]) => ({
          start: start % length,
          stop: Math.min((start % length) + width, length),
          step,
        }));
    const pieces = new Pieces(input, axis, cutsFromBounds(length, bounds), { view: true });
    const held = [...pieces].map(addressesOf);
    const inside = addressesOf(input);
    let previous = { stop: 0 };
    for (let address = 0; address < input.storage.length; address++) {
      const run = runAt(pieces, address);
      const owners = [...held.keys()].filter((index) => held[index].has(address)).slice(0, MOST_OWNERS);
      expect(run.owners).toEqual(inside.has(address) ? owners : undefined);
      if (address < previous.stop) expect(run).toEqual(previous);
      else expect(run.start).toBe(address);
      previous = run;
    }
    expect(previous.stop).toBe(input.storage.length);
  });
  fc.assert(property, { seed: 8, numRuns: 1500 });
});
