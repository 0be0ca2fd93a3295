import { CHUNK, figures, piecesOf, test, themeOf } from "./support/host-page";
import { expect, pieces, verdict } from "./support/test";

const [FIRST, SECOND] = CHUNK.split("\n");

const BLOCKS = {
  "a marked pre": `<pre class="splitscope"><code>${CHUNK}\n</code></pre>`,
  "a marked code": `<pre><code class="language-python splitscope">${CHUNK}</code><button>Copy</button></pre>`,
  "inline line numbers": `<div class="splitscope"><div class="highlight"><pre><span class="linenos">1</span>${FIRST}\n<span class="linenos">2</span>${SECOND}</pre><button class="copybtn">Copy</button></div></div>`,
  "a table of line numbers": `<div class="splitscope highlight"><table class="highlighttable"><tr><td class="linenos"><div class="linenodiv"><pre>1\n2</pre></div><td class="code"><div><pre><code>${CHUNK}</code></pre></div></table></div>`,
  "Hugo's table of line numbers": `<div class="highlight splitscope"><div><table><tr><td><pre><code>1\n2\n</code></pre><td><pre><code>${CHUNK}</code></pre></table></div></div>`,
  "Hugo's inline line numbers": `<div class="highlight splitscope"><pre><code><span class="ln">1</span>${FIRST}\n<span style="white-space:pre;user-select:none">2</span>${SECOND}</code></pre></div>`,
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

test("an element prints as the block inside it, or else as a light figure", async ({ page, host }) => {
  await host.open(
    `<split-scope><pre>${CHUNK}</pre></split-scope><split-scope theme="dark" code="${CHUNK}">\n</split-scope>`,
  );
  await expect(pieces(page)).toHaveCount(10);
  const block = figures(page).first().locator("pre:not([class])");
  await expect(block).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(block).toBeVisible();
  await expect(figures(page).first().locator(".embed")).toBeHidden();
  await expect(piecesOf(figures(page).last()).first()).toBeVisible();
  expect(await themeOf(figures(page).last())).toBe("light");
});

const TRANSCRIPT = ">>> np.split(np.arange(4), 2)\n[array([0, 1]), array([2, 3])]";

test("a transcript keeps its output only for as long as that is true", async ({ page, host }) => {
  await host.open(`<pre class="splitscope">${TRANSCRIPT}</pre>`);
  await expect(page.locator(".embed-code")).toHaveText(TRANSCRIPT);
  await page.getByRole("slider").press("ArrowRight");
  await expect(page.locator(".embed-code")).toHaveText(/^np.split\(np.arange\(4\), \[3\].*\)$/);
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(page.locator(".embed-code")).toHaveText(TRANSCRIPT);
});

test("a prompt that cannot be selected is still a prompt", async ({ page, host }) => {
  await host.open(
    `<pre class="splitscope">${TRANSCRIPT.replace(">>> ", '<span style="user-select:none">>>> </span>')}</pre>`,
  );
  await expect(page.locator(".embed-code")).toHaveText(TRANSCRIPT);
});

test("a transcript's output does not give a question away", async ({ page, host }) => {
  await host.open(`<pre class="splitscope splitscope-question">${TRANSCRIPT}</pre>`);
  await expect(page.locator(".snippet")).toHaveText("np.split(np.arange(4), 2)");
});

test("keeps the title and the annotations of a Material block", async ({ page, host }) => {
  const note = `<aside class="md-annotation"><div class="md-tooltip"><p>Five,\n  not six.</p></div></aside>`;
  await host.open(
    `<div class="splitscope highlight"><span class="filename">a&lt;b.py</span><pre><code>${CHUNK}  ${note}</code></pre></div>`,
  );
  await expect(page.locator(".embed-code")).toHaveText(`${CHUNK}  # Note: Five, not six.`);
  await expect(page.locator(".filename")).toBeHidden();
  expect(await figures(page).evaluate((figure) => getComputedStyle(figure, "::before").content)).toBe(
    '"a<b.py"',
  );
});

test("in a narrow column the editable code shows all of its lines", async ({ page, host }) => {
  await host.open(
    `<div style="width: 220px"><pre class="splitscope" data-controls="code">${CHUNK}</pre></div>`,
  );
  const editor = page.getByRole("textbox", { name: "Code" });
  expect(await editor.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
});

test("keeps the prose in a marked wrapper", async ({ page, host }) => {
  await host.open(`<div class="splitscope"><p>Before</p><div><b>Beside</b><pre>${CHUNK}</pre></div></div>`);
  await expect(pieces(page)).toHaveCount(5);
  await expect(page.getByText("Before")).toBeVisible();
  await expect(page.getByText("Beside")).toBeVisible();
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
