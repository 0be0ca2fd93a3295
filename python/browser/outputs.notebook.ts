import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { figures, piecesOf, themeOf } from "../../e2e/support/host-page";
import { expect, expectAccessible, test } from "../../e2e/support/test";

const FOLDER = resolve(".cache/notebook");
const addressOf = (file) => pathToFileURL(`${FOLDER}/${file}`).href;

/** For each output of example.ipynb, the number of pieces in each of its figures, or the class of its error. */
const OUTPUTS = [[5], [3], ["RuntimeError", 2]];

async function expectFigures(scope, expected) {
  await expect(figures(scope)).toHaveCount(expected.length, { timeout: 60_000 });
  for (const [place, outcome] of expected.entries()) {
    const figure = figures(scope).nth(place);
    await figure.scrollIntoViewIfNeeded();
    if (typeof outcome === "number") await expect(piecesOf(figure)).toHaveCount(outcome);
    else await expect(figure.getByRole("status")).toContainText(outcome);
  }
}

test.beforeEach(async ({ context }) => {
  // The export asks for MathJax and RequireJS, which a figure must not need.
  await context.route(/^https:/, (route) => route.fulfill({ body: "", contentType: "text/javascript" }));
});

test.describe("JupyterLab", () => {
  // JupyterLab renders only the cells that are in view.
  test.use({ allowedErrors: /status of 404/, viewport: { width: 1200, height: 2600 } });

  test("draws each output, and follows the theme", async ({ page }) => {
    test.slow();
    const command = (name, options) =>
      page.evaluate(([id, args]) => void window.jupyterapp.commands.execute(id, args), [name, options]);
    await page.goto("lab/tree/example.ipynb?token=notebook-test");
    await expect(page.getByText("| Idle")).toBeVisible({ timeout: 60_000 });
    await command("notebook:run-all-cells");
    await expectFigures(page, OUTPUTS.flat());
    expect(await themeOf(figures(page).first())).toBe("light");
    await command("apputils:change-theme", { theme: "JupyterLab Dark" });
    await expect.poll(() => themeOf(figures(page).first())).toBe("dark");
  });
});

test("the HTML export keeps its figures", async ({ page }) => {
  await page.goto(addressOf("executed.html"));
  await expectFigures(page, OUTPUTS.flat());
});

test("each output works alone in a sandboxed frame", async ({ page }) => {
  const { cells } = JSON.parse(readFileSync(`${FOLDER}/executed.ipynb`, "utf8"));
  for (const [place, expected] of OUTPUTS.entries()) {
    const html = cells[place].outputs.at(-1).data["text/html"].join("");
    await page.setContent('<iframe sandbox="allow-scripts" width="900" height="880"></iframe>');
    await page.locator("iframe").evaluate((frame, content) => frame.setAttribute("srcdoc", content), html);
    await expectFigures(page.frameLocator("iframe"), expected);
  }
});

test("a saved page asks for nothing more", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(addressOf("seen.html"));
  await expectFigures(page, OUTPUTS.at(-1));
  await expect(page.locator("section").last()).toContainText("Sequential.1 (Block)");
  expect(requests.filter((address) => !address.startsWith("blob:"))).toEqual([addressOf("seen.html")]);
  await expectAccessible(page);
});
