import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expectMissedBudget } from "./support/budget";
import { CHUNK, figures, piecesOf, test, themeOf } from "./support/host-page";
import {
  breakWorker,
  editor,
  expect,
  expectAccessible,
  openPlayground,
  pieces,
  verdict,
} from "./support/test";

const element = (attributes = "", code = CHUNK) => `<split-scope ${attributes}>${code}</split-scope>`;
const set = (figure, name, value) =>
  figure.evaluate((node, [key, text]) => node.setAttribute(key, text), [name, value]);

test("shows verdict, picture and code from another origin, with no other request @firefox", async ({
  page,
  host,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await host.open(element("", `\n    ${CHUNK.replace("\n", "\n    ")}\n  `));
  await expect(verdict(page)).toContainText("You asked for 6 pieces and get 5");
  await expect(pieces(page)).toHaveCount(5);
  expect(await page.locator(".embed-code").textContent()).toBe(CHUNK);
  await expect(page.locator(".controls, .notes, [role=tab], a")).toHaveCount(0);
  expect(requests.filter((url) => url.startsWith("http"))).toEqual([page.url(), host.script]);
});

test("the script is at most 220 kB gzipped", () => {
  const size = gzipSync(readFileSync("dist/splitscope.js")).length;
  expectMissedBudget(size, { budget: 220_000, ceiling: 370_000 });
});

test("the script does without :has(), which Firefox 120 lacks", () => {
  expect(readFileSync("dist/splitscope.js", "utf8").match(/.{0,60}:has\(.{0,40}/g)).toBeNull();
});

test("the script names each library in it, with its owner and its terms", () => {
  const [banner] = readFileSync("dist/splitscope.js", "utf8").split("*/");
  for (const name of ["splitscope", "preact", "zustand", "comlink"])
    expect(banner).toMatch(new RegExp(`^${name} .*: Copyright`, "m"));
  expect(banner).toContain("Permission is hereby granted");
});

for (const code of [
  CHUNK,
  "np.split(np.arange(10), 3)",
  "q, k, v = torch.randn(12, 1024, 2304).split(768, 2)",
]) {
  test(`draws ${JSON.stringify(code)} as the site does, attribute for attribute`, async ({ page, host }) => {
    const drawing = () =>
      page
        .locator(".figures .picture-drawing *")
        .evaluateAll((nodes) =>
          nodes.map((node) => [
            node.tagName,
            node.textContent,
            ...[...node.attributes].flatMap(({ name, value }) => (value ? `${name}=${value}` : [])).sort(),
          ]),
        );
    await openPlayground(page, code);
    const expected = await drawing();
    expect(expected.length).toBeGreaterThan(10);
    const width = await page.locator(".figures").evaluate((box) => box.clientWidth);
    await host.open(`<div style="width:${width + 34}px">${element("", code)}</div>`);
    await expect.poll(drawing).toEqual(expected);
  });
}

test("its fields, sliders, lists and pointer work as they do on the site", async ({ page, host }) => {
  await host.open(element("controls", "torch.chunk(torch.arange(12), 2)"));
  await page.locator("input[type=range]").press("ArrowRight");
  await expect(pieces(page)).toHaveCount(3);
  await page.getByRole("spinbutton").last().fill("4");
  await expect(pieces(page)).toHaveCount(4);
  await page.getByRole("combobox", { name: "Framework" }).selectOption("numpy");
  await expect(editor(page)).toHaveValue(/np\./);
  await expect(editor(page)).toHaveJSProperty("spellcheck", false);
  await expect(page.getByRole("combobox", { name: "Framework" })).toHaveValue("numpy");
  await pieces(page).last().hover();
  await expect(page.locator(".picture-reading")).toContainText("[3]");

  const before = await editor(page).inputValue();
  await page.locator(".picture-handle").first().hover();
  const { x, y } = await page.locator(".picture-handle").first().boundingBox();
  await page.mouse.down();
  await page.mouse.move(x - 40, y, { steps: 4 });
  await page.mouse.up();
  await expect(editor(page)).not.toHaveValue(before);
});

test("works from file://, in a worker", async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  copyFileSync("dist/splitscope.js", `${outputDir}/splitscope.js`);
  writeFileSync(`${outputDir}/page.html`, `${element()}<script src="splitscope.js"></script>`);
  await page.goto(pathToFileURL(`${outputDir}/page.html`).href);
  await expect(pieces(page)).toHaveCount(5);
  await expect(verdict(page), "in a page that declares no encoding").toContainText("⌈10 ÷ 6⌉");
  expect(page.workers()).toHaveLength(1);
});

test("a change of attribute or text redraws it", async ({ page, host }) => {
  await host.open(element());
  await expect(pieces(page)).toHaveCount(5);
  await figures(page).evaluate((node) => node.replaceChildren("np.split(np.arange(8), 4)"));
  await expect(pieces(page)).toHaveCount(4);
  await set(figures(page), "code", "a, b = torch.arange(12).chunk(2)\na.chunk(3)");
  await expect(pieces(page)).toHaveCount(3);
  await set(figures(page), "split", "0");
  await expect(pieces(page)).toHaveCount(2);
  await expect(figures(page)).not.toContainText("There is no split");
  await set(figures(page), "split", "2");
  await expect(page.locator(".problem")).toHaveText(/^There is no split 2: .* from 0 to 1\./);
  await set(figures(page), "split", "all");
  await expect(pieces(page)).toHaveCount(5);
  await set(figures(page), "show", "verdict");
  await expect(page.locator(".embed-code")).toHaveCount(0);
});

test("a reader gets the controls that the author chose, and can reset them @firefox", async ({
  page,
  host,
}) => {
  await host.open(element('controls="axis"'));
  await expect(page.getByRole("radiogroup")).toHaveCount(1);
  await expect(page.getByRole("slider")).toHaveCount(0);
  await page.getByRole("radio").first().check();
  await expect(page.locator(".embed-code")).toContainText("dim=0");
  await expect(pieces(page)).toHaveCount(2);
  await set(figures(page), "theme", "dark");
  await expect.poll(() => themeOf(figures(page))).toBe("dark");
  await expect(pieces(page)).toHaveCount(2);
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(pieces(page)).toHaveCount(5);

  await set(figures(page), "controls", "code");
  await editor(page).fill("tf.split(tf.range(9), 3)");
  await expect(pieces(page)).toHaveCount(3);
});

test("cuts move by default, and rewrite the code", async ({ page, host }) => {
  await host.open(element("", "torch.arange(10).split([4, 6])"));
  await page.getByRole("slider").press("ArrowRight");
  await expect(page.locator(".embed-code")).toHaveText("torch.arange(10).split([5, 5])");
});

test("panel adds compare, port and memory, and all of it passes axe in both themes @slow", async ({
  page,
  host,
}) => {
  await host.open(
    `<h1>Host</h1>${element('panel="compare port memory" controls show="all" playground="/site/"')}`,
  );
  for (const [tab, text] of [
    ["Compare", "different results"],
    ["Port", "TensorFlow"],
    ["Memory", "view"],
  ]) {
    await page.getByRole("tab", { name: tab }).click();
    await expect(page.getByRole("tabpanel")).toContainText(text);
    for (const theme of ["light", "dark"]) {
      await set(figures(page), "theme", theme);
      await expect.poll(() => themeOf(figures(page))).toBe(theme);
      await expectAccessible(page);
    }
  }
  await page
    .getByRole("button", { name: /tensor_split/ })
    .first()
    .click();
  await expect(pieces(page)).toHaveCount(6);
});

test("a question hides the result until it is answered", async ({ page, host }) => {
  await host.open(element('question="How wide is each?" panel="compare" show="all"'));
  await expect(page.getByText("How wide is each?")).toBeVisible();
  await expect(page.locator("[data-piece], .verdict, .notes, [role=tab]")).toHaveCount(0);
  await page.getByRole("textbox").fill("2, 2, 2, 2, 2");
  await page.keyboard.press("Enter");
  await expect(pieces(page)).toHaveCount(5);
});

test("links to the playground that the element or its script names", async ({ page, host }) => {
  await host.open(element() + element('playground="/other/"') + element('playground=" javascript:void(0)"'), {
    head: `<script defer src="${host.script}" playground="/site/"></script>`,
  });
  const hash = `#${new URLSearchParams({ code: CHUNK })}`;
  await expect(figures(page).nth(0).getByRole("link")).toHaveAttribute("href", `/site/${hash}`);
  await expect(figures(page).nth(1).getByRole("link")).toHaveAttribute("href", `/other/${hash}`);
  await figures(page).nth(2).scrollIntoViewIfNeeded();
  await expect(piecesOf(figures(page).nth(2))).toHaveCount(5);
  await expect(figures(page).nth(2).getByRole("link")).toHaveCount(0);
});

test("sizes itself in a hidden tab, in a flex row and as its room changes", async ({ page, host }) => {
  await host.open(
    `<div id="tab" style="display:none;width:900px">${element("", "torch.arange(24).chunk(3)")}</div>`,
  );
  const drawn = () => page.locator(".picture-drawing").evaluate((svg) => svg.viewBox.baseVal.width);
  await page.locator("#tab").evaluate((tab) => tab.style.setProperty("display", "flex"));
  await expect.poll(drawn).toBeGreaterThan(500);
  await page.locator("#tab").evaluate((tab) => tab.style.setProperty("width", "340px"));
  await expect.poll(drawn).toBeLessThanOrEqual(340 - 34);
  expect(await page.locator(".embed").evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0);
});

test("has a width of its own in a table cell and in a float", async ({ page, host }) => {
  await host.open(`<table><tr><td>${element()}<td>text</table><div style="float:right">${element()}</div>`);
  for (const figure of await page.locator("split-scope").all()) {
    await figure.scrollIntoViewIfNeeded();
    await expect(pieces(figure)).toHaveCount(5);
    expect((await figure.boundingBox()).width).toBeGreaterThan(250);
  }
});

test("follows the host's theme as it changes @firefox", async ({ page, host }) => {
  await host.open(element());
  for (const [selector, name, dark, light] of [
    ["html", "style", "color-scheme:dark", "color-scheme:light"],
    ["main", "style", "color-scheme:dark", ""],
    ["html", "data-theme", "dark", "light"],
    ["body", "data-theme", "dark", "light"],
    ["html", "class", "js dark", "js"],
    ["body", "class", "dark", ""],
    ["body", "data-md-color-scheme", "slate", "default"],
    ["body", "data-jp-theme-light", "false", "true"],
  ]) {
    await set(page.locator(selector), name, dark);
    await expect.poll(() => themeOf(figures(page)), `${selector} ${name}`).toBe("dark");
    await set(page.locator(selector), name, light);
    await expect.poll(() => themeOf(figures(page))).toBe("light");
    await page.locator(selector).evaluate((node, key) => node.removeAttribute(key), name);
  }
});

test("the host's font size and text styles do not reach it", async ({ page, host }) => {
  await host.open(element('controls panel="compare"'));
  await expect(page.getByRole("tabpanel")).toContainText("different results");
  const before = await page.locator(".embed").boundingBox();
  await page.addStyleTag({
    content: "html { font: italic 40px/3 serif; letter-spacing: 3px; white-space: pre }",
  });
  expect((await page.locator(".embed").boundingBox()).height).toBe(before.height);
});

test("thirty share one worker, start when visible, stay apart and clean up @slow", async ({ page, host }) => {
  let started = 0;
  page.on("worker", () => started++);
  const thirty = Array.from(
    { length: 30 },
    (_, place) =>
      `<div style="min-height:500px">${element('controls="axis argument"', `torch.zeros(2, 60).tensor_split(${(place % 5) + 2}, dim=1)`)}</div>`,
  );
  await host.open(thirty.join(""), { head: `<script src="${host.script}"></script>`.repeat(2) });
  const before = await page.evaluate(() => [location.href, history.length]);
  await expect(piecesOf(figures(page).first())).toHaveCount(2);
  await expect(piecesOf(figures(page).last())).toHaveCount(0);
  for (const [place, figure] of (await figures(page).all()).entries()) {
    await figure.scrollIntoViewIfNeeded();
    await expect(piecesOf(figure)).toHaveCount((place % 5) + 2);
  }
  await figures(page).first().getByRole("radio").first().check();
  await expect(figures(page).first().locator(".embed-code")).toContainText("dim=0");
  await expect(figures(page).nth(5).locator(".embed-code")).toContainText("dim=1");
  const names = await page
    .locator("split-scope [id], split-scope .choice label:first-child input")
    .evaluateAll((nodes) => nodes.map((node) => node.id || node.name));
  expect(names.length).toBeGreaterThanOrEqual(30);
  expect(new Set(names).size).toBe(names.length);
  expect(await page.evaluate(() => [location.href, history.length])).toEqual(before);
  expect(started).toBe(1);

  await page.locator("main").evaluate((main) => main.replaceChildren());
  await expect.poll(() => page.workers().length).toBe(0);
});

test("removed figures are let go, and a moved one keeps its state @slow", async ({ page, host }) => {
  await host.open(element('controls="code"'));
  await editor(page).fill("torch.arange(4).chunk(2)");
  await figures(page).evaluate((node) => document.body.append(node));
  await expect(pieces(page)).toHaveCount(2);

  await page.locator("main").evaluate(async (main, markup) => {
    window.removed = [];
    for (let round = 0; round < 100; round++) {
      main.innerHTML = markup;
      const figure = main.firstChild;
      while (!figure.shadowRoot.querySelector("[data-piece]")) await new Promise(requestAnimationFrame);
      window.removed.push(new WeakRef(figure));
    }
    main.replaceChildren();
  }, element());
  const kept = async () => {
    await page.requestGC();
    return page.evaluate(() => window.removed.filter((figure) => figure.deref()).length);
  };
  // Preact remembers the last component that it drew.
  await expect.poll(kept).toBeLessThanOrEqual(2);
});

test("a stuck worker is replaced, as on the site @slow", async ({ page, host }) => {
  await host.open(element('controls="argument"', "torch.arange(12).chunk(2)"));
  await expect(pieces(page)).toHaveCount(2);
  await breakWorker(page, "stuck");
  await page.getByRole("button", { name: "Increase" }).click();
  await expect(pieces(page)).toHaveCount(3, { timeout: 40_000 });
  await expect.poll(() => page.workers().length).toBe(1);
});

test("keys pressed in it do not reach the host", async ({ page, host }) => {
  await host.open(`<input>${element('controls="code"')}`);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keypress", "keyup"])
      addEventListener(type, ({ key }) => window.heard.push(key));
  });
  await editor(page).pressSequentially(",./s");
  await page.locator("main > input").press("k");
  expect(await page.evaluate(() => window.heard)).toEqual(["k", "k", "k"]);
});

test.describe("under a strict policy", () => {
  test.use({ allowedErrors: /worker|TrustedScriptURL/i });
  for (const [title, more, workers] of [
    ["that allows its worker", "worker-src blob:", 1],
    ["that blocks its worker later @firefox", "", 0],
    ["that makes its worker throw", "require-trusted-types-for 'script'", 0],
  ]) {
    test(title, async ({ page, host }) => {
      await host.open(
        `${element('controls panel="all"')}<pre class="splitscope">np.split(np.arange(4), 2)</pre>`,
        {
          policy: `default-src 'none'; img-src data:; script-src ${host.script}; ${more}`,
        },
      );
      await expect(piecesOf(figures(page).first())).toHaveCount(5);
      await expect(page.getByRole("tabpanel")).toContainText("different results");
      await expect(page.locator(".embed").first()).toHaveCSS("border-top-left-radius", "10px");
      await page.evaluate(() => scrollTo(0, 1e5));
      await expect(piecesOf(figures(page).last())).toHaveCount(2);
      await expect(page.locator("pre.splitscope")).toBeHidden();
      await expect.poll(() => page.workers().length).toBe(workers);
    });
  }
});

test("says why when it cannot draw, and keeps markup as text", async ({ page, host }) => {
  await host.open(
    element('show="code"', "torch.chunk(x,, 3)") + element("", `${CHUNK}  # &lt;img src=x&gt;`),
  );
  await expect(figures(page).first().getByRole("status")).toContainText(/line 1/i);
  await expect(figures(page).last().locator(".embed-code")).toContainText("# <img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
});

test("explains a pasted error, and shows the snippet that repeats it", async ({ page, host }) => {
  await host.open(element("", "RuntimeError: shape '[4, 6]' is invalid for input of size 22"));
  await expect(verdict(page)).toContainText("22 elements do not fit the shape (4, 6).");
  await expect(page.getByRole("region", { name: "The failing call" })).toContainText(
    "torch.reshape(x, [4, 6])",
  );
});

test("code is numbered when the verdict names a line", async ({ page, host }) => {
  await host.open("<split-scope>x = np.arange(10)\nparts = np.split(x, 3)</split-scope>");
  await expect(verdict(page)).toContainText("on line 2");
  await expect(page.locator('[data-line="2"]')).toHaveText("parts = np.split(x, 3)");
});
