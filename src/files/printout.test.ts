import { expect, test } from "vitest";
import { openFile } from "./open-file";

const load = async (text) => (await openFile(new File([text], "pasted text")))[0].load();

test.each([
  "tensor([[1., 2.],\n        [3., 4.]], device='cuda:0', grad_fn=<AddBackward0>)",
  ">>> x[0]\ntensor([[1, 2],\n        [3, 4]])\n>>> ",
  "In [3]: x\nOut[3]: \narray([[1, 2],\n       [3, 4]])",
  "Out[3]: [[1, 2], [3, 4]]",
  "weights: tensor([[1, 2], [3, 4]])",
  "Tensor\n    [[1, 2],\n     [3, 4]]",
  "\ufeff[[1 2]\r\n [3 4]]\r\n",
  "```python\n[[1, 2,], [3, 4,],]\n```",
  "\u001b[32mtensor([[1, 2], [3, 4]])\u001b[0m",
])("%j is read", async (text) => {
  const loaded = await load(text);
  expect([loaded.shape, [...loaded.values()]]).toEqual([
    [2, 2],
    [1, 2, 3, 4],
  ]);
});

test.each([
  ["[[1, 2],\n [3]]", "Line 2 ends a list of 1 entry"],
  ["[[1, 2],\n 3]", "Line 2 is nested"],
  ["[[], [[]]]", "Line 1 is nested"],
  ["[1, , 3]", "Line 1 has a comma with no value"],
  ["[[1,5 2,5]\n [3,5 4,5]]", "both commas and spaces"],
  ["tensor([[1, 2],\n [3, 4", "cut off"],
  ["tensor([1, 2], dtype=torch.int", "cut off"],
  ["[1 2]\n[3 4]", "one printed tensor at a time"],
  ["tf.Tensor([1 2], shape=(3,), dtype=int32)", "says its shape is (3,)"],
  ["array([1, 300], dtype=uint8)", "“300”, which uint8 cannot hold"],
  ["array([1.5], dtype=int64)", "“1.5”, which int64 cannot hold"],
  ["array([1], dtype=__proto__)", "dtype “__proto__”"],
])("%j is refused", async (text, message) => {
  await expect(load(text)).rejects.toThrow(message);
});
