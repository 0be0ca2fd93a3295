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
