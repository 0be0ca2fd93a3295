import { button, fullEditor } from "./support/playground";
import { expect, openPlayground, pieces, test, verdict } from "./support/test";

const PHONE = { width: 390, height: 740 };

async function expectResultInView(page, words) {
  await expect(verdict(page)).toContainText(words);
  await expect(verdict(page)).toBeInViewport({ ratio: 0.99 });
  await expect(pieces(page).last()).toBeInViewport({ ratio: 0.99 });
}

test("on a phone, the verdict and the picture stay in view while the inputs are used", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openPlayground(page);
  await (await fullEditor(page)).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText("x = torch.arange(48).reshape(4, 12)\nx.chunk(3, dim=1)");
  await expectResultInView(page, "3 pieces");

  for (const [block, words] of [
    ["start", "4 pieces"],
    ["end", "asked for 5"],
  ] as const) {
    const increase = button(page, "Increase Pieces asked for");
    await increase.evaluate((node, block) => node.scrollIntoView({ block }), block);
    await increase.click();
    await expectResultInView(page, words);
    await increase.click({ trial: true });
  }

  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.locator(".result")).toHaveCSS("position", "static");
});

test("on a phone, Paste takes the clipboard, or else goes to the editor", async ({ page, context }) => {
  await page.setViewportSize(PHONE);
  await openPlayground(page);
  const editor = await fullEditor(page);
  await button(page, "Paste").click();
  await expect(editor).toBeFocused();

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("np.array_split(np.arange(7), 3)"));
  await button(page, "Paste").click();
  await expect(verdict(page)).toContainText("3 pieces");
});

for (const viewport of [PHONE, { width: 1366, height: 500 }]) {
  test(`at ${viewport.width} px, a refused file's message comes into view`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openPlayground(page);
    await page.getByRole("list", { name: "Results" }).getByRole("listitem").last().scrollIntoViewIfNeeded();
    const file = { name: "broken.npy", mimeType: "application/octet-stream", buffer: Buffer.from([0, 1, 2]) };
    await page.locator("input[type=file]").first().setInputFiles(file);
    await expect(page.getByRole("alert").filter({ hasText: "broken.npy" })).toBeInViewport({ ratio: 0.95 });
  });
}

test("Enter in the form for an unknown shape moves the focus to the picture", async ({ page }) => {
  await openPlayground(page, "a, b = hidden.chunk(2)");
  const field = page.getByRole("textbox", { name: "What shape is" });
  await field.fill("(4, 6)");
  await field.press("Enter");
  await expect(page.getByRole("application", { name: "Cells" })).toBeFocused();
});
