import { type Lesson, lines } from "../lesson";

export const kernel: Lesson = {
  id: "kernel",
  title: "Inside the kernel",
  summary: "How a framework that copies does it: outer, inner and blocks.",
  steps: [
    {
      id: "outer",
      text: "A framework that copies its pieces sees any tensor as three axes: `outer` is the product of the lengths before the cut axis, and `inner` that of those after it. A piece is one block copy for each `outer`.",
      source: lines("x = np.arange(48).reshape(3, 4, 4)", "a, b = paddle.split(x, 2, axis=1)"),
      prompt: "How many block copies make `a`?",
      ask: "blocks",
      reveal: "`outer` is 3, so each grid gives one block. Step through the copies below.",
      panel: "memory",
      task: "Cut axis 0 into 3, where `outer` is 1 and each piece is a single copy.",
      goal: ["a, b = paddle.split(x, 2, axis=1)", "a, b, c = paddle.split(x, 3, axis=0)"],
    },
    {
      id: "inner",
      text: "Each block is as long as the piece's width times `inner`, because everything after the cut axis lies together in memory.",
      source: lines("x = np.arange(48).reshape(3, 4, 4)", "a, b = paddle.split(x, [1, 3], axis=1)"),
      prompt: "How many elements are in each block of `b`?",
      ask: "block-length",
      piece: 1,
      mistakes: [
        {
          change: ["axis=1", "axis=2"],
          reply: "That is the width alone. Each position of the cut axis carries `inner` elements with it.",
        },
      ],
      reveal:
        "`b` is 3 wide and `inner` is 4. Switch the loop order below: row by row reads the input once, front to back.",
      panel: "memory",
      task: "Move the cut to the last axis, where `inner` is 1.",
      goal: ["axis=1", "axis=2"],
    },
    {
      id: "last-axis",
      text: "So the cost depends on the axis. This is a photograph, 1,080 by 1,920 pixels, with its 3 colours on the last axis.",
      source: lines("photo = np.zeros((1080, 1920, 3))", "r, g, b = paddle.split(photo, 3, axis=2)"),
      prompt: "How many block copies make `r`?",
      ask: "blocks",
      reveal:
        "One copy for every pixel, each of a single element. On axis 0, the same bytes would move in one copy a piece.",
      panel: "memory",
      task: "Press the timing button below, which runs the real kernel on each axis.",
    },
  ],
};
