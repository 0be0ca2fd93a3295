import { CHUNK, figures, piecesOf, test } from "./support/host-page";
import { expect, pieces, verdict } from "./support/test";

const [FIRST, SECOND] = CHUNK.split("\n");

const BLOCKS = {
  "a marked pre": `<pre class="splitscope"><code>${CHUNK}\n</code></pre>`,
  "a marked code": `<pre><code class="language-python splitscope">${CHUNK}</code><button>Copy</button></pre>`,
  "inline line numbers": `<div class="splitscope"><div class="highlight"><pre><span class="linenos">1</span>${FIRST}\n<span class="linenos">2</span>${SECOND}</pre><button class="copybtn">Copy</button></div></div>`,
  "a table of line numbers": `<div class="splitscope highlight"><table class="highlighttable"><tr><td class="linenos"><div class="linenodiv"><pre>1\n2</pre></div><td class="code"><div><pre><code>${CHUNK}</code></pre></div></table></div>`,
  "a div for each line": `<pre class="splitscope"><code><div>${FIRST}</div><div>${SECOND}</div></code></pre>`,
  "lines that end in br": `<pre class="splitscope"><code><span>${FIRST}<br></span><span>${SECOND}<br></span></code></pre>`,
};

for (const [kind, block] of Object.entries(BLOCKS)) {
  test(`upgrades ${kind}`, async ({ page, host }) => {
    await host.open(`<div id="around">${block}</div><pre id="plain">${CHUNK}</pre>`);
    await expect(pieces(page)).toHaveCount(5);
    expect(await page.locator(".embed-code").textContent()).toBe(CHUNK);
    await expect(page.locator("#around > :not(split-scope)")).toBeHidden();
    await expect(page.locator("#plain")).toBeVisible();
  });
}

test("stays a code block in print", async ({ page, host }) => {
  await host.open(BLOCKS["a marked pre"]);
  await expect(pieces(page)).toHaveCount(5);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("pre.splitscope")).toBeVisible();
  await expect(figures(page)).toBeHidden();
});

test("keeps the prose in a marked wrapper", async ({ page, host }) => {
  await host.open(`<div class="splitscope"><p>Before</p><pre>${CHUNK}</pre></div>`);
  await expect(pieces(page)).toHaveCount(5);
  await expect(page.getByText("Before")).toBeVisible();
});

test("follows blocks that are added, changed and removed", async ({ page, host }) => {
  await host.open("");
  await page
    .locator("main")
    .evaluate((main, block) => main.insertAdjacentHTML("beforeend", block), BLOCKS["a marked pre"]);
  await expect(pieces(page)).toHaveCount(5);
  await page
    .locator("pre.splitscope code")
    .evaluate((code) => code.replaceChildren("np.split(np.arange(4), 2)"));
  await expect(pieces(page)).toHaveCount(2);
  await page.locator("pre.splitscope").evaluate((block) => block.remove());
  await expect(figures(page)).toHaveCount(0);
});

test("blocks of one group share their variables, past one that raises @firefox", async ({ page, host }) => {
  await host.open(`
    <pre id="set-up" class="splitscope" data-group="a">x = np.arange(12)</pre>
    <pre class="splitscope" group="b">x = np.arange(5)</pre>
    <pre class="splitscope splitscope-group-a">n = 3\nnp.split(x, 5)</pre>
    <split-scope group="a">left, right = np.split(x, 2)</split-scope>
    <pre class="splitscope splitscope-group-a splitscope-split-all">np.split(left, n)\nnp.split(x, 4)</pre>
    <pre class="splitscope" data-group="a" data-split="0">np.split(right, 6)\nnp.split(x, 1)</pre>`);
  await expect(verdict(page).first()).toContainText("12");
  for (const [place, count] of [
    [3, 2],
    [4, 7],
    [5, 6],
  ]) {
    await figures(page)
      .nth(place)
      .evaluate((figure) => figure.scrollIntoView());
    await expect(piecesOf(figures(page).nth(place))).toHaveCount(count);
  }
  await expect(page.locator("#set-up")).toBeVisible();
  await expect(figures(page).nth(3).locator(".embed-code:visible")).toHaveText(
    "left, right = np.split(x, 2)",
  );

  await page.locator("#set-up").evaluate((block) => block.replaceChildren("x = np.arange(24)"));
  await expect(piecesOf(figures(page).nth(3)).first()).toHaveAttribute("aria-label", /\(12,\)/);
});
