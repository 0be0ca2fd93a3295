import { readFileSync } from "node:fs";
import { CHUNK, figures, nextFrames, piecesOf, themeOf } from "../support/host-page";
import { editor, expect, pieces, test } from "../support/test";

async function expectAttention(page) {
  await expect(pieces(page)).toHaveCount(3);
  await expect(page.getByRole("tab", { name: "Compare" })).toBeVisible();
  await expect(page.locator(".highlight", { hasText: "torch.randn" })).toBeVisible();
}

test.describe("Sphinx", () => {
  test("the figure appears, follows the theme switch and survives navigation", async ({ page }) => {
    await page.goto("sphinx/");
    await expect(pieces(page)).toHaveCount(5);
    expect(await page.locator(".embed-code").textContent()).toBe(CHUNK);
    await expect(page.locator(".highlight")).toBeHidden();
    expect(await themeOf(figures(page))).toBe("light");

    await page.locator(".theme-switch-button:visible").click();
    await page.locator("[data-mode=dark]:visible", { hasText: "Dark" }).last().click();
    await expect.poll(() => themeOf(figures(page))).toBe("dark");

    await page.getByRole("link", { name: "Fused attention" }).first().click();
    await expectAttention(page);
    expect(await themeOf(figures(page).last())).toBe("dark");
    await page.goBack();
    await expect(pieces(page)).toHaveCount(5);
  });

  test("a block with no split call is drawn as tiles", async ({ page }) => {
    await page.goto("sphinx/tiles.html");
    await expect(figures(page).getByRole("status")).toContainText("4 tiles");
  });

  test("a page with no figure fetches the loader alone", async ({ page }) => {
    const scripts = [];
    page.on("request", (request) => scripts.push(...(request.url().match(/splitscope[\w-]*\.js/) ?? [])));
    await page.goto("sphinx/genindex.html");
    await nextFrames(page);
    expect(scripts).toEqual(["splitscope-loader.js"]);
  });

  test("the block stays code in the source of the PDF", () => {
    expect(readFileSync(".cache/host-sites/latex/splittingtensors.tex", "utf8")).toMatch(
      /begin\{sphinxVerbatim\}.*\n.*arange/,
    );
  });
});

test.describe("MkDocs Material", () => {
  test("the figure appears, follows the theme switch and survives instant navigation", async ({ page }) => {
    await page.goto("mkdocs/");
    await expect(pieces(page)).toHaveCount(5);
    expect(await page.locator(".embed-code").textContent()).toBe(CHUNK);
    expect(await themeOf(figures(page).first())).toBe("light");
    await page.getByTitle("Switch to dark mode").click();
    await expect.poll(() => themeOf(figures(page).first())).toBe("dark");

    const loadedAt = await page.evaluate(() => performance.timeOrigin);
    await page.getByRole("link", { name: "Fused attention" }).first().click();
    await expectAttention(page);
    expect(await themeOf(figures(page).last())).toBe("dark");
    await page.goBack();
    await expect(pieces(page)).toHaveCount(5);
    await expect(figures(page)).toHaveCount(2);
    expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
  });

  test("a figure in a hidden tab starts when shown, and typing in it sets off no shortcut", async ({
    page,
  }) => {
    await page.goto("mkdocs/");
    await page.locator(".tabbed-labels").getByText("NumPy").click();
    await expect(piecesOf(figures(page).last())).toHaveCount(6);
    const address = page.url();
    await editor(page).fill("");
    await editor(page).pressSequentially("np.split(np.arange(8), 8 // 2)");
    await expect(piecesOf(figures(page).last())).toHaveCount(4);
    await page.getByRole("slider").first().press(".");
    await expect(page.getByRole("slider").first()).toBeFocused();
    expect(page.url()).toBe(address);
  });
});

for (const host of ["sphinx", "mkdocs"]) {
  test(`without JavaScript, ${host} shows the code block`, async ({ browser, baseURL }) => {
    const page = await browser.newPage({ javaScriptEnabled: false, baseURL });
    await page.goto(`${host}/`);
    await expect(page.locator(".splitscope").first()).toContainText("torch.chunk", { useInnerText: true });
    await page.close();
  });
}
