import { expect, test } from "vitest";
import { interpret } from "../../interpret";

const START = `from torch.distributed.tensor import DTensor, Partial, Replicate, Shard, distribute_tensor
mesh = init_device_mesh("cpu", (2,))
w = torch.arange(24.).reshape(6, 4)
`;
const SHARDED = `${START}d = distribute_tensor(w, mesh, [Shard(0)])\n`;

test.each([
  ["distribute_tensor(w, mesh, [Partial()])", "only `Shard(axis)` and `Replicate()`"],
  ["DTensor.from_local(w, mesh, [Shard(0)])", "`DTensor.from_local` is not understood"],
  ["distribute_tensor(w, mesh, placement=[Shard(0)])", "keyword `placement`"],
  ["distribute_tensor(w.numpy(), mesh, [Shard(0)])", "Another framework's tensor"],
  ["w.redistribute(mesh, [Shard(0)])", "Only a DTensor"],
])("%s is not drawn, and says why", (call, reason) => {
  const { shardings, stop } = interpret(START + call);
  expect(shardings).toEqual([]);
  expect(stop?.message).toContain(reason);
  expect(stop?.refusal).toBeUndefined();
});

test.each([
  ["d.redistribute(mesh, [Partial()])", "only `Shard(axis)` and `Replicate()`"],
  ["d.redistribute(mesh, [Shard(1), Shard(1)])", "one placement for each mesh axis"],
  ["d.redistribute(mesh, [Shard(1)], forward_dtype=torch.float16)", "keyword `forward_dtype`"],
  ["d.full_tensor().redistribute(mesh, [Shard(1)])", "Only a DTensor"],
  ["distribute_tensor(d * 2, mesh, [Shard(1)])", "a DTensor already"],
])("%s gets a remark beside the earlier sharding", (call, reason) => {
  const { shardings, stop, remarks } = interpret(SHARDED + call);
  expect([shardings.length, stop]).toEqual([1, undefined]);
  expect(remarks.map(({ message }) => message)).toEqual([expect.stringContaining(reason)]);
});

test("what is worked out from a DTensor can be redistributed", () => {
  const { shardings } = interpret(`${SHARDED}(d * 2).redistribute(mesh, [Shard(1)])`);
  expect(shardings.map(({ call }) => call)).toEqual(["distribute_tensor", "redistribute"]);
});

test("a sharding is drawn after one that is not understood", () => {
  const source = `${START}distribute_tensor(w, mesh, [Partial()])\ndistribute_tensor(w, mesh, [Shard(1)])`;
  const { shardings, stop } = interpret(source);
  expect([shardings.length, stop]).toEqual([1, undefined]);
});

test.each([
  ["d.to_local()", true],
  ["d.to_local().zero_()", false],
])("after %s, whether the values are known is %s", (step, isKnown) => {
  const { shardings } = interpret(`${SHARDED}${step}\nd.redistribute(mesh, [Shard(1)])`);
  expect(shardings.at(-1)?.input.tensor.known).toBe(isKnown);
});
