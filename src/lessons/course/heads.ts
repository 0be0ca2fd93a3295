import { type Lesson, lines } from "../lesson";

export const heads: Lesson = {
  id: "heads",
  title: "Attention heads",
  summary: "A view and a transpose give each head its own slice of every token.",
  steps: [
    {
      id: "shape",
      text: "Each token has 4 features, and each of 2 heads takes 2 of them. A view divides the last axis, and a transpose brings the heads forward.",
      source: lines(
        "B, T, heads, d = 1, 3, 2, 2",
        "x = torch.arange(B * T * heads * d).view(B, T, heads * d)",
        "q = x.view(B, T, heads, d).transpose(1, 2)",
      ),
      prompt: "What is the shape of `q`?",
      ask: "shape",
      mistakes: [{ change: [".transpose(1, 2)", ""], reply: "That is the shape before the transpose." }],
      reveal: "Each head is a band of columns of `x`, and has every token.",
      task: "Use 4 heads of the same width.",
      goal: ["1, 3, 2, 2", "1, 3, 4, 2"],
    },
    {
      id: "shortcut",
      text: "A view straight to (heads, T, d) has the right shape too. Here are 3 tokens, in the rows of `x`.",
      source: lines("x = torch.arange(12).view(3, 4)", "q = x.view(2, 3, 2)"),
      prompt: "Which numbers are in `q[0]`, the first head?",
      ask: "values",
      piece: 0,
      mistakes: [
        {
          change: ["view(2, 3, 2)", "view(3, 2, 2).transpose(0, 1)"],
          reply: "That is what was meant, but a view keeps the order.",
        },
      ],
      reveal: "The first head got one and a half tokens, where it should have half of each.",
      task: "Mend it: divide the last axis first, and then transpose.",
      goal: ["view(2, 3, 2)", "view(3, 2, 2).transpose(0, 1)"],
    },
    {
      id: "merge",
      text: "After attention the heads are merged, by the same two steps backwards. Here are 2 heads of 3 tokens.",
      source: lines("out = torch.arange(12).view(2, 3, 2)", "y = out.transpose(0, 1).reshape(3, 4)"),
      prompt: "Which numbers are in `y[0]`, the first token?",
      ask: "values",
      piece: 0,
      mistakes: [
        {
          change: [".transpose(0, 1)", ""],
          reply: "Those are two tokens of the first head: the transpose comes first.",
        },
      ],
      reveal: "Each token has a part of each head. The reshape has to copy, which is why `.view` fails here.",
      task: "Get the same `y` with `.contiguous().view(3, 4)`, and then flatten it to 12 numbers.",
      goal: [".reshape(3, 4)", ".contiguous().view(3, 4).flatten()"],
    },
  ],
};
