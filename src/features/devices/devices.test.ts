import { describe, expect, test } from "vitest";
import { createEngine } from "../../engine/index";
import { explain, materialize, port } from "../../index";
import { SHARDING_CALLS } from "../../lessons/sharding-calls";

const engine = createEngine();
const MESH = 'mesh = init_device_mesh("cuda", (2, 4), mesh_dim_names=("dp", "tp"))\n';
const VOCABULARY = `${MESH}w = torch.randn(50257, 768)\nw = distribute_tensor(w, mesh, [Shard(1), Shard(0)])`;
const OUT_OF_ORDER = `mesh = jax.make_mesh((2, 2), ("a", "b"))
x = jax.device_put(jnp.arange(8), NamedSharding(mesh, P(("b", "a"))))`;

const screenOf = (source) => engine.update(source, [], { width: 860 }).screen;
const piecesOf = (source) => [...explain(source).splits.at(-1).pieces];
const valuesOf = (source) => piecesOf(source).map((piece) => [...piece.values()].map(Number));

test("a shard has its device and its bounds, and can be copied", () => {
  const { device, bounds } = piecesOf(VOCABULARY)[6];
  expect([device, ...bounds.flat()]).toEqual([6, 25130, 37695, 384, 768]);
  const copies = materialize(explain(OUT_OF_ORDER).splits[0].pieces);
  expect(copies.map(String)).toEqual(["0,1", "4,5", "2,3", "6,7"]);
});

test.each([
  [VOCABULARY, "uneven", "18.4 MiB of `w`; ranks 3 and 7 are 3 rows short", "Pad to 50,260"],
  [SHARDING_CALLS[5].source, "not-divisible", "whole on every device", "Pad to 24"],
  [SHARDING_CALLS[7].source, "overlap", "2 are repeated"],
  [SHARDING_CALLS[9].source, "gap", "No rank loads 2 rows"],
  ["world = 3\nx = torch.arange(9)\nx[rank * 3 : rank * 3 + 4]", "overlap", "More than one rank loads 2"],
  ["world = 4\ntorch.arange(9).chunk(world)[rank]", "fails-on-rank", "Rank 3 raises IndexError"],
  [
    `# given w: (heads=6 * d=64, 8)\n${MESH}distribute_tensor(w, mesh["tp"], [Shard(0)])`,
    "cuts-through",
    "head 1 is cut in two",
  ],
])("%s gets the note %s", (source, code, headline, label = undefined) => {
  const { verdict, notes } = screenOf(source);
  expect(verdict.headline).toContain(headline);
  expect(notes.map((note) => [note.code, note.fix?.label])).toContainEqual([code, label]);
});

test("only a mesh size near the present one is put forward", () => {
  const adviceOn = (source) => screenOf(source).notes[0].message.split("short. ")[1];
  const multiple = "For equal shards, axis 0 of `w` needs a length that is a multiple of 4.";
  expect(adviceOn(VOCABULARY)).toBe(multiple);
  expect(adviceOn(VOCABULARY.replace("50257", "15"))).toBe(
    `${multiple} As it is, it divides into 3 or 5 shards.`,
  );
});

test("a resharding says what each device keeps and receives", () => {
  expect(screenOf(SHARDING_CALLS[1].source).figures[0].listing[0]).toContain("keeps 1 MiB · receives 3 MiB");
});

test("a large mesh folds", () => {
  const [{ scene, pieceCount }] = screenOf(VOCABULARY.replace("2, 4", "128, 128")).figures;
  expect(pieceCount).toBe(16384);
  expect(scene.layers.flatMap(({ piece }) => piece?.index ?? [])).toEqual([
    0, 16256, 1, 16257, 126, 16382, 127, 16383,
  ]);
});

test.each(SHARDING_CALLS)("the example of $title is drawn, and fits a phone", ({ source }) => {
  const { status, figures } = engine.update(source, [], { width: 300 }).screen;
  expect(status).toBe("ok");
  expect(figures[0].listing.length).toBeGreaterThan(1);
  expect(figures[0].scene.width).toBeLessThanOrEqual(300);
});

describe("in the other framework", () => {
  test("the same placements order the devices differently, and the port keeps the order", async () => {
    expect((await engine.compareShardings(OUT_OF_ORDER, {})).headline).toContain("other devices");
    const { source } = port(OUT_OF_ORDER, "torch");
    expect(valuesOf(source)).toEqual(valuesOf(OUT_OF_ORDER));
    expect(valuesOf(port(source, "jax").source)).toEqual(valuesOf(OUT_OF_ORDER));
  });

  test("JAX refuses uneven shards", () => {
    expect(port(VOCABULARY, "jax").refused).toContain("4 does not divide 50,257");
  });
});

test.each([
  "x = torch.arange(48).reshape(4, 12)\nparts = x.chunk(3, dim=1)",
  "x = np.arange(48).reshape(4, 12)\nparts = np.split(x, 3, 1)",
])("the Devices mode is entered, edited and left from %j", (start) => {
  let source = start;
  const shapesAfter = (change) => {
    const update = engine.update(source, [change], {});
    expect(update.declined).toBeUndefined();
    source = update.source;
    return piecesOf(source).map(({ shape }) => shape.join("×"));
  };
  const dp = { name: "dp", size: 2, cuts: 1 };
  expect(shapesAfter({ kind: "devices", axes: [dp] })).toEqual(["4×6", "4×6"]);
  expect(shapesAfter({ kind: "devices", axes: [dp, { name: "tp", size: 2, cuts: 0 }] })).toEqual(
    Array(4).fill("2×6"),
  );
  expect(shapesAfter({ kind: "framework", framework: "jax" })).toEqual(Array(4).fill("2×6"));
  expect(shapesAfter({ kind: "length", axis: 0, length: 6 })).toEqual(Array(4).fill("3×6"));
  expect(shapesAfter({ kind: "remove-axis", axis: 0 })).toEqual(Array(4).fill("6"));
  shapesAfter({ kind: "mode", mode: "count" });
  expect(source).not.toContain("mesh");
});

test("what cut a removed axis goes on to cut another", () => {
  const source = `${MESH}w = distribute_tensor(torch.zeros(4, 6, 8), mesh, [Replicate(), Shard(2)])`;
  const edited = engine.update(source, [{ kind: "remove-axis", axis: 2 }], {}).source;
  expect(piecesOf(edited).map(({ shape }) => shape)).toEqual(Array(8).fill([1, 6]));
});

test.each([
  [
    "gets a name",
    VOCABULARY,
    "padded = torch.nn.functional.pad(w, (0, 0, 0, 3))\nw = distribute_tensor(padded,",
  ],
  ["leaves a name in use alone", `padded = 1\n${VOCABULARY}`, "distribute_tensor(torch.nn.functional.pad(w,"],
  [
    "is made before a statement that began on an earlier line",
    `${MESH}w = torch.randn(50257, 768)\nkept = (\n  distribute_tensor(w, mesh, [Shard(1), Shard(0)]),\n)`,
    "0, 3))\nkept = (\n  distribute_tensor(padded,",
  ],
])("the padded tensor %s", (_, source, written) => {
  const { fix } = screenOf(source).notes.find(({ code }) => code === "uneven");
  expect(fix.source).toContain(written);
  expect(piecesOf(fix.source).map(({ shape }) => shape)).toEqual(Array(8).fill([12565, 384]));
});

test("a function that slices by its rank is read though nothing calls it", () => {
  const source =
    "def load(w, rank, world):\n    size = w.shape[0] // world\n    return w[rank * size:(rank + 1) * size]";
  expect(explain(source).needs.map(({ text }) => text)).toEqual(["w", "world"]);
  expect(piecesOf(`# given w: (9, 2)\n# given world = 4\n${source}`).at(-1).bounds[0]).toEqual([6, 8]);
});

test("JAX's refusal, pasted alone, is rebuilt with its numbers and offered padding", () => {
  const { status, notes, rebuilt } = explain(
    "ValueError: Sharding spec ('model',) implies that array axis 0 is partitioned 8 times, but does not evenly divide the dimension size 43533. Got shape: (43533, 4) and sharding NamedSharding(mesh=AbstractMesh('model': 8), spec=P('model', None))",
  );
  expect([status, notes[0].code]).toEqual(["raises", "not-divisible"]);
  expect(rebuilt).toContain('P("model")');
  expect(piecesOf(notes[0].fix)[7].shape).toEqual([5442, 4]);
});
