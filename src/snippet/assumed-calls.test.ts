import { describe, expect, test } from "vitest";
import { explain, renderSvg } from "../index";
import { lines } from "./testing";

const X = "x = torch.arange(6)";

function assumptionsOf(...parts) {
  const { status, notes } = explain(lines(...parts));
  expect(status).toBe("ok");
  return notes.filter(({ code }) => code === "assumed-path").map(({ message }) => message);
}

describe("an unknown function whose result is used", () => {
  test.each([
    ["a list", "sizes", "sizes = [1, 5]\nn = take(sizes)\nx.split(sizes)"],
    ["a list with two names", "other", "sizes = other = [1, 5]\nn = take(other)\nx.split(sizes)"],
    ["a list in a dict", "plan", "sizes = [1, 5]\nplan = {'a': sizes}\nn = take(plan)\nx.split(sizes)"],
    ["a dict", "plan", "plan = {'n': 2}\nn = take(options=plan)\nx.chunk(plan['n'])"],
    ["a condition", "seen", "seen = set()\nn = take(seen)\nx.chunk(2 if seen else 3)"],
    ["a deque", "sizes", "sizes = deque([1, 5])\nn = take(sizes)\nx.split(list(sizes))"],
    ["an object", "c", "class C: n = 2\nc = C()\nmodel = take(c)\nx.chunk(c.n)"],
    ["a tensor's values", "x", "y = take(x)\nx.chunk(2)"],
    ["a view's values", "x", "view = x[2:]\ny = take(x)\nview.chunk(2)"],
  ])("is marked as leaving alone %s that is read again", (_, name, code) => {
    expect(assumptionsOf(X, code)).toEqual([
      `\`take\` is unknown, so it was taken to leave \`${name}\` as it is.`,
    ]);
  });

  test.each([
    ["is not read again", "sizes = [1, 5]\nn = take(sizes)\nx.chunk(2)"],
    ["is read only after the split", "x.chunk(2)\ny = take(x)\nz = x + 1"],
    ["is only printed or handed on", "s = [1]\nn = take(s)\nprint(s)\nm = take(s)\nx.chunk(2)"],
    ["is read only for its shape", "y = take(x)\ntorch.zeros(x.shape[0], x.size(0), len(x)).chunk(2)"],
    ["cannot change", "sizes = (1, 5)\nn = take(sizes)\nx.split(sizes)"],
    ["is a JAX array", "x = jnp.arange(6)\ny = take(x)\njnp.split(x, 2)"],
    ["has no known values", "x = torch.randn(6)\ny = take(x)\nx.chunk(2)"],
    ["goes to a framework's own function", "y = torch.fft.fft(x)\nx.chunk(2)"],
    ["goes to a function that saves it", "path = save_tensor(x)\nx.chunk(2)"],
  ])("is not marked when its argument %s", (_, code) => {
    expect(assumptionsOf(X, code)).toEqual([]);
  });

  test("is marked in a picture too", () => {
    expect(renderSvg(lines(X, "y = take(x)", "x.chunk(2)"))).toMatch(/<title>[^<]*assumed path/);
  });
});

describe("an unknown call on a line of its own", () => {
  const MODEL = "model = torch.nn.Linear(4, 6)";

  test.each([
    ["prune", "model", `${MODEL}\nprune(model)\nmodel.weight.chunk(2)`],
    ["wrap", "model", `${MODEL}\nother = wrap(model)\nmodel.weight.chunk(2)`],
    ["c.rebuild", "c", "class C: n = 2\nc = C()\nc.rebuild()\nx.chunk(c.n)"],
  ])("`%s` is marked as leaving `%s` alone", (callee, name, code) => {
    expect(assumptionsOf(X, code)).toEqual([
      `\`${callee}\` is unknown, so it was taken to leave \`${name}\` as it is.`,
    ]);
  });

  test("is not marked when its model is not used again", () => {
    expect(assumptionsOf(X, MODEL, "prune(model)", "x.chunk(2)")).toEqual([]);
  });

  test("one that only looks does not hide a later one that may write", () => {
    expect(assumptionsOf(X, "show(x)", "y = take(x)", "x.chunk(2)")).toEqual([
      "`take` is unknown, so it was taken to leave `x` as it is.",
    ]);
  });
});

test("a branch that would fail is marked as not taken, and one that guards the code is not", () => {
  expect(assumptionsOf(X, "if flag: x = x.view(4, 4)", "x.chunk(2)")).toEqual([
    expect.stringContaining("This raises RuntimeError if it runs, so it was taken not to."),
  ]);
  expect(assumptionsOf(X, "if flag: raise ValueError", "x.chunk(2)")).toEqual([]);
});

test("a block that lost its indentation is marked, whether or not it runs", () => {
  for (const condition of ["True", "False"])
    expect(assumptionsOf(X, `if ${condition}:`, "n = 2", "x.chunk(2)")).toEqual([
      "The lines of this block are not indented, so it was taken to hold only the first of them.",
    ]);
});

describe("the remarks of explain", () => {
  test.each([
    [`${X}\ncheck(x)\nx.chunk(2)`, "`check` is unknown, so it was taken to leave `x` as it is."],
    ["def f(n=6, k=2): torch.zeros(n).chunk(k)", "`f` was read with its defaults for `n` and `k`."],
    ["x = load()  # (4, 6)\ntorch.chunk(x, 2)", "`x` was taken to have shape (4, 6), going by line 1."],
    ["# given x: (6,)\nx.chunk(2)", "Nothing says whose `.chunk` this is, so it is read as PyTorch's."],
    [`${X}\nx.add_(&)\nx.chunk(2)`, "This line was left out, since `&` does not fit there."],
    [`${X}\nif True:\n    n = 2\n\tx.chunk(n)`, "so a tab was taken to be 4 spaces."],
  ])("say what was assumed in %j", (source, message) => {
    const { status, remarks } = explain(source);
    expect(status).toBe("ok");
    expect(remarks?.at(-1)?.message).toContain(message);
  });

  test.each([`${X}\nx.chunk(2)\ncheck(x)`, `${X}\nx.chunk(2)\ntorch: 2.4.1+cpu (64-bit)`])(
    "are absent for %j",
    (source) => expect(explain(source).remarks).toBeUndefined(),
  );
});

test.each([
  ["from mindspore import ops\nops.split(x, 2)", "unread"],
  ["from mxnet import np\nnp.split(x, 2)", "unread"],
  ["from .utils import repeat\nrepeat(x, 'a -> a 2').chunk(2)", "needs"],
  ["from loaders import DataLoader\nx.chunk(len(DataLoader(x, 2)))", "needs"],
  ["from six.moves import xrange\nx.chunk(len(xrange(2)))", "ok"],
])("a name from a module that we do not know is not ours: %j is %s", (code, status) => {
  expect(explain(lines(X, code)).status).toBe(status);
});

describe("a base class that is not in the snippet", () => {
  const OWN = "class Net(Pretrained):\n  def forward(self, x): return x.chunk(2)";

  test.each([
    ["is called", `${OWN}\nNet()(x)`],
    ["is read on its own", `# given Net.forward.x: (6,)\n${OWN}`],
    ["has a subclass that is used", `${OWN}\nclass Small(Net): pass\nSmall().forward(x)`],
    ["has a known base after it", "class B: n = 2\nclass Net(Pretrained, B): pass\nx.chunk(Net.n)"],
  ])("is marked when its class %s", (_, code) => {
    expect(assumptionsOf(X, code)).toEqual([
      "The base class `Pretrained` is unknown, so it was taken to override nothing in `Net`.",
    ]);
  });

  test("is not marked when its class is only defined and derived from", () => {
    expect(assumptionsOf(X, OWN, "class Small(Net): pass", "x.chunk(3)")).toEqual([]);
  });

  test("is not marked when only something unknown is read from its class", () => {
    expect(assumptionsOf(X, "class Kind(Choices): A = make()", "kind = Kind.A", "x.chunk(3)")).toEqual([]);
  });

  test("a framework's own base is not marked", () => {
    expect(assumptionsOf(X, OWN.replace("Pretrained", "nn.Module"), "Net()(x)")).toEqual([]);
  });
});

test.each([
  ["load_checkpoint", "needs"],
  ["overwrite", "needs"],
  ["append_sizes", "needs"],
  ["save_checkpoint", "ok"],
  ["self.assertEqual", "ok"],
  ["rank0_print", "ok"],
  ["plt.imshow", "ok"],
])("after `%s(sizes)` on a line of its own, the status is %s", (name, status) => {
  expect(explain(lines(X, "sizes = [1, 5]", `${name}(sizes)`, "x.split(sizes)")).status).toBe(status);
});
