import { type Lesson, lines } from "../lesson";

export const inverses: Lesson = {
  id: "inverses",
  title: "Undoing concat and stack",
  summary: "Split keeps the axis that it cuts, and unstack removes it.",
  steps: [
    {
      id: "concat",
      text: "`cat` joins tensors along an axis that they already have. A split with the same widths gives them back.",
      source: lines(
        "a = torch.tensor([[1, 2, 3]])",
        "b = torch.tensor([[4, 5, 6]])",
        "x = torch.cat([a, b], dim=0)",
        "first, second = x.split(1, dim=0)",
      ),
      prompt: "What is the shape of `first`?",
      ask: "shape",
      reveal: "`first` is `a` again, with both of its axes.",
      task: "Join `a` and `b` side by side on axis 1, and split that back into them.",
    },
    {
      id: "stack",
      text: "`stack` joins tensors along a new axis. Its inverse is unstack, which PyTorch calls `unbind`: one piece for each position, with the axis removed.",
      source: lines("x = torch.tensor([[1, 2, 3], [4, 5, 6]])", "parts = x.unbind(dim=1)"),
      prompt: "Which numbers are in the first piece?",
      ask: "values",
      reveal: "Unstacking axis 1 gives the three columns, each of shape (2,).",
      task: "Get the two rows instead.",
      goal: ["dim=1", "dim=0"],
    },
    {
      id: "reshape",
      text: "An equal split can be written as an unstack. First reshape, so that the pieces get an axis of their own.",
      source: lines(
        "x = torch.arange(12).reshape(6, 2)",
        "grouped = x.reshape(2, 3, 2)",
        "a, b = grouped.unbind(dim=0)",
      ),
      prompt: "What is the shape of `a`?",
      ask: "shape",
      reveal: "These are the pieces of `x.chunk(2)`: the first three rows, and the last three.",
      task: "Get three pieces of shape (2, 2) in the same way.",
      goal: ["(2, 3, 2)\na, b", "(3, 2, 2)\na, b, c"],
    },
    {
      id: "time",
      text: "A recurrent network reads one time step after another. Here are 32 sentences of 50 words, with 300 numbers for each word.",
      source: lines("# given words: (batch=32, time=50, features=300)", "steps = tf.unstack(words, axis=1)"),
      prompt: "What is the shape of one step?",
      ask: "shape",
      reveal: "There are 50 pieces, and none has a time axis.",
      task: "Switch the mode to a count, and see the time axis come back, 1 long.",
    },
  ],
};
