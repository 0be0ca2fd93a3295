import { describe, expect, test } from "vitest";
import { interpret } from "../interpret";
import { lines, outcome, X } from "../testing";

describe("pasted text", () => {
  test.each([
    [
      "a console",
      ">>> x = torch.zeros(4)\n>>> for p in x.split(3):\n...     print(p)\n...\ntensor([0.])",
      "3 1",
    ],
    [
      "pytest's failing line",
      "    def test():\n        x = torch.zeros(4)\n>       x.chunk(2)\nE       Error: no",
      "2 2",
    ],
    [
      "pytest's arguments",
      "self = A(), x = tensor([[0],\r\n  [1]])\r\n\r\n    def f(self, x):\r\n>       x.chunk(2)\r\nE       Error: no",
      "tensor x",
    ],
    [
      "a class right after an assignment",
      "x = torch.zeros(6)\nclass M:\n    n = 1\n\n    def f(self): pass\nx.chunk(2)",
      "3 3",
    ],
    [
      "assignments that were printed",
      ">>> n = 2\n>>> m = load()\nn = 6\n\nn = 3\n>>> torch.zeros(6).chunk(n)",
      "3 3",
    ],
    ["a print before plain code", '>>> n = 2\n>>> print("n =", 6)\nn = 6\ntorch.zeros(6).chunk(n)', "3 3"],
    [
      "a comment before plain code",
      ">>> x = torch.zeros(\n...   4)\n# more\nx=torch.zeros(6)\nx.chunk(2)",
      "3 3",
    ],
    ["annotated plain code", ">>> x = torch.zeros(4)\nx: Tensor = torch.zeros(6)\nx.chunk(2)", "3 3"],
    [
      "a docstring in a console",
      '>>> def f(t):\n...     """Halve."""\n...     return t.chunk(2)\n>>> f(torch.zeros(6))',
      "3 3",
    ],
    ["plain code after a console", ">>> x = torch.zeros(4)\nx = torch.zeros(6)\nx.chunk(2)", "3 3"],
    [
      "plain code after output",
      ">>> x = torch.zeros(4)\n>>> x\ntensor([0.])\n\nn = 4\nx.chunk(n)",
      "1 1 1 1",
    ],
    [
      "output that looks like code",
      '>>> x = torch.zeros(4)\n>>> print("x =", 9)\nx = 9\n>>> x.chunk(2)',
      "2 2",
    ],
    [
      "a notebook",
      "In [9]: a = np.zeros(\n   ...:   (3, 4))\nOut[9]:\narray([[0, 0],\nIn [10]: np.hsplit(a, 2)",
      "3x2 3x2",
    ],
    [
      "fences among prose",
      lines("I tried x.split(3):", "```python", X, "x.chunk(2)", "```", "Why x.chunk(5)?"),
      "2x6 2x6",
    ],
    ["CRLF, tabs and a byte-order mark", `\ufeff${X}\r\nif True:\r\n\tx.chunk(2)\r\n`, "2x6 2x6"],
    [
      "curly quotes, no-break spaces and a minus sign",
      "x\u00a0= torch.zeros(4, 6, device=“cpu”)\nx.chunk(2, −1)",
      "4x3 4x3",
    ],
    [
      "a script whose output follows prompts",
      lines(X, "print(x.shape)", ">>> torch.Size([4, 6])", "x = x.T", "x.chunk(2)", ">>> (tensor([[0.,"),
      "3x4 3x4",
    ],
    ["a timed line after a prompt", `In [1]: ${X}\nIn [2]: %timeit -n 10 x.chunk(2)`, "2x6 2x6"],
    ["fences that touch the code", `\`\`\`${X}\nx.chunk(4)\nx.chunk(2)\`\`\``, "2x6 2x6"],
    ["single backticks around several lines", `\`${X}\nx.chunk(2)\``, "2x6 2x6"],
    ["a statement in bold", lines("**Code**", X, "**x = x.T**", "x.chunk(2)"), "3x4 3x4"],
    ["an arrow at the failing line", lines(X, "x.chunk(2)  <-- fails here"), "2x6 2x6"],
    [
      "a quotation with an empty line",
      lines("> def f(t):", ">     t = t.T", ">", ">     return t.chunk(2)", `> ${X}`, "> f(x)"),
      "3x4 3x4",
    ],
    ["line numbers before tabs", lines(`     1\t${X}`, "     2\tx.chunk(2)"), "2x6 2x6"],
    [
      "line numbers before bars",
      lines(`  8 | ${X}`, "  9 | if True:", " 10 |", " 11 |     x.chunk(2)"),
      "2x6 2x6",
    ],
    [
      "a diff",
      lines(
        "--- a/m.py",
        "+++ b/m.py",
        "@@ -1,3 +1,3 @@",
        ` ${X}`,
        " if True:",
        "+    x.chunk(2)",
        "-    x.chunk(4)",
      ),
      "2x6 2x6",
    ],
    ["a diff with no header", lines(`  ${X}`, "- n = 4", "+ n = 2", "  x.chunk(n)"), "2x6 2x6"],
    ["a sum that goes on at the margin", lines(X, "n = (5", "+ 1", "- 4)", "x.chunk(n)"), "2x6 2x6"],
    ["a branch that lost its indentation", lines(X, "if x.ndim > 2:", "x = x.T", "x.chunk(2)"), "2x6 2x6"],
    ["an else that lost it", lines(X, "if x.ndim == 2:", "n = 2", "else:", "n = 4", "x.chunk(n)"), "2x6 2x6"],
    ["a loop that lost it", lines(X, "for _ in range(2):", "x = x[1:]", "x.chunk(2)"), "1x6 1x6"],
    ["a tab among spaces", lines(X, "if True:", "    if False:", "        pass", "\tx.chunk(2)"), "2x6 2x6"],
    ["a first line that lost its indentation", `${X}\n        y = x.T\n        y.chunk(2)`, "3x4 3x4"],
    ["the end of a call", lines("    dim=1,", ")", X, "x.chunk(2, dim)"), "value dim"],
    ["the end of a signature", lines("    h: torch.Tensor,", "):", "    a, b = h.chunk(2)"), "tensor h"],
    [
      "a signature's one line",
      lines("    self, h: Tensor, t: Tensor", ") -> Tensor:", "    h.chunk(2)"),
      "tensor h",
    ],
    ["a split in the end of a call", lines("    y.split(3), dim=0", ")", X, "x.chunk(2)"), "2x6 2x6"],
    [
      "a broken split in the first branch",
      lines("    a + b", "  ).chunk(6)", "elif c:", "  h.chunk(2)"),
      "tensor h",
    ],
    ["a chain of methods without its brackets", lines(X, "x.t()", "    .chunk(2)", ")"), "3x4 3x4"],
    ["one bracket too many", lines(`${X})`, "x.chunk(2)"), "unread at 1"],
    ["the start of a call", lines(X, "x.chunk(2)", "y = self.proj(", "    x,"), "2x6 2x6"],
    ["the end of a docstring", lines("    it's split(x) in two", '    """', X, "x.chunk(2)"), "2x6 2x6"],
    ["the start of a docstring", lines(X, "x.chunk(2)", "def f():", '    """Calls x.chunk(3)'), "2x6 2x6"],
    ["the end of an unpacking", "    scale,\n) = self.mod(y).chunk(2)", "tensor self.mod(y)"],
    ["an else with no if", "    h = drop(h)\nelse:\n    a, b = h.chunk(2)", "tensor h"],
    [
      "a transcript in a docstring",
      lines("def f(x):", '  """Halves.', "  >>> x.chunk(5)", '  """', "  return x.chunk(2)", X, "f(x)"),
      "2x6 2x6",
    ],
    ["fences in a docstring", lines('"""', "```", "x.chunk(5)", "```", '"""', X, "x.chunk(2)"), "2x6 2x6"],
    ["an f-string", `${X}\nprint(f"{len(x.chunk(3)):d} pieces")`, "2x6 2x6"],
    [
      "a traceback with a log prefix",
      lines(
        '[rank0]:   File "train.py", line 9, in <module>',
        "[rank0]:     qkv = model(qkv)",
        '[rank0]:   File "model.py", line 55, in forward',
        "[rank0]:     q, k = qkv.split([self.q_size, 8], dim=-1)",
        "[rank0]:            ^^^^^^^^^^",
        '[rank0]:   File "/env/site-packages/torch/_tensor.py", line 917, in split',
        "[rank0]:     return torch.split(self, size, dim)",
        "[rank0]: TypeError: split(a) went wrong",
      ),
      "tensor qkv, value self.q_size",
    ],
    ["a logger's line", "2024-03-01 10:22:01,123 - train - ERROR -   a, b = h.chunk(2)", "tensor h"],
    [
      "a notebook's traceback",
      "Cell In[3], line 2\n      1 a = np.arange(10)\n----> 2 np.split(a, 3)",
      "ValueError at 3",
    ],
    ["an unclosed split", `${X}\nx.split([1, 3`, "unread at 2"],
    ["a half-typed keyword", `${X}\nx.chunk(2)\nx.split(2, dim=)`, "unread at 3"],
    ["a broken line that the split needs", `${X}\nx = x.\nx.split(2)`, "unread at 2"],
    ["a broken line that it does not need", `${X}\ny = x.\nx.split(2)`, "2x6 2x6"],
    ["a broken condition", `${X}\nif x.ndim > 3\n    x = x.T\nx.chunk(2)`, "tensor x"],
  ])("%s", (_, source, expected) => expect(outcome(source)).toBe(expected));

  test.each([
    ["local parts = x:chunk(3, 1)", "torch7.chunk("],
    ["let parts = x.chunk(3, 0)?;", "candle.chunk("],
    ["SplitLayer layer(1, 2);", "itlab.split("],
  ])("offers our notation for %s", (source, notation) => {
    expect(interpret(source).stop?.message).toContain(notation);
  });
});
