import {
  button,
  expectCode,
  fullEditor,
  number,
  radio,
  replaceCode,
  select,
  typeNumber,
} from "./support/playground";
import { expect, openPlayground, pieces, settled, test, verdict } from "./support/test";

test("a new user builds (2, 3, 10), chunks it into 6 and sees why 5 come back", { tag: "@firefox" }, async ({
  page,
}) => {
  await openPlayground(page, "x = torch.arange(4)\nparts = torch.split(x, 2)");
  await typeNumber(page, "Length of axis 0", 2);
  await button(page, "Add axis").click();
  await button(page, "Increase Length of axis 1").click();
  await button(page, "Add axis").click();
  await typeNumber(page, "Length of axis 2", 10);
  await radio(page, "2 -1").check();
  await select(page, "Call").selectOption("torch.chunk");
  await typeNumber(page, "Pieces asked for", 6);
  await expect(verdict(page)).toContainText("You asked for 6 pieces and get 5.");
  await expect(verdict(page)).toContainText("⌈10 ÷ 6⌉ = 2");
  await expect(pieces(page)).toHaveCount(5);
  await expect(pieces(page).first()).toContainText("(2, 3, 2)");

  await button(page, /tensor_split/)
    .first()
    .click();
  await expect(pieces(page)).toHaveCount(6);
});

test("typing a fused QKV split shows three labelled pieces", { tag: "@firefox" }, async ({ page }) => {
  await openPlayground(page);
  await (await fullEditor(page)).click();
  await page.keyboard.press("ControlOrMeta+a");
  const code = "x = torch.randn(12, 1024, 2304)\nq, k, v = x.split(768, dim=2)";
  await page.keyboard.type(code);
  await expectCode(page, code);
  await expect(pieces(page)).toContainText([/^q|q\(/, /^k|k\(/, /^v|v\(/]);
  await expect(number(page, "Length of axis 2")).toHaveValue("2304");
  await expect(number(page, "Size of each piece")).toHaveValue("768");
});

test("the page has one status, whichever panel is open", async ({ page }) => {
  await openPlayground(page);
  await expect(page.getByRole("tab").first()).toBeVisible();
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await expect(page.getByRole("tabpanel")).not.toHaveText("");
    await expect(verdict(page)).toHaveCount(1);
    await expect(pieces(page)).toHaveCount(5);
  }
});

test("what a snippet leaves unknown is asked for at once, and written into it", async ({ page }) => {
  const line = "q, k, v = self.c_attn(x).split(self.n_embd, dim=2)";
  await openPlayground(page, line);
  await expect(page.getByText("Assumed:")).toBeVisible();
  await expect(pieces(page)).toHaveCount(3);
  const shape = page.getByLabel("What shape is self.c_attn(x)?");
  await expect(shape).toHaveValue(/^\(\d/);
  await shape.fill("12 x 1024 x 2304");
  await page.getByLabel("What is self.n_embd?").fill("768");
  await page.keyboard.press("Enter");
  await expectCode(page, `# given self.c_attn(x): (12, 1024, 2304)\n# given self.n_embd = 768\n${line}`);
  await expect(page.getByText("Assumed:")).toBeHidden();
  await button(page, "Undo").click();
  await expectCode(page, line);
});

test("an answer that cannot be read stays in the form, with the reason", async ({ page }) => {
  await openPlayground(page, "tf.split(x, 3, axis=1)");
  const shape = page.getByLabel("What shape is x?");
  await shape.fill("(None, 12)");
  await shape.press("Enter");
  await expect(page.getByRole("alert")).toHaveText(/whole number/);
  await expect(page.locator("form").getByRole("alert")).toBeVisible();
  await expect(shape).toHaveValue("(None, 12)");
  await shape.fill("(1, 12)");
  await shape.press("Enter");
  await expectCode(page, "# given x: (1, 12)\ntf.split(x, 3, axis=1)");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the fix beside the verdict keeps to the axis, where the batch would fit by chance", async ({
  page,
}) => {
  await openPlayground(page, "x = torch.randn(32, 6)\ni, f, g, o = x.chunk(4, dim=1)");
  await expect(page.locator(".fix")).toHaveText([/tensor_split/]);
});

test("one of several splits can be picked, or all", async ({ page }) => {
  await openPlayground(page, "x = torch.arange(12)\na, b = x.chunk(2)\nc, d, e = a.chunk(3)");
  await expect(pieces(page)).toHaveCount(3);
  await page.getByRole("radio", { name: "Line 2" }).check();
  await expect(pieces(page)).toHaveCount(2);
  await expect(page.locator(".cm-focused-split")).toHaveText("a, b = x.chunk(2)");
  await radio(page, "All").check();
  await expect(pieces(page)).toHaveCount(5);
  await page.reload();
  await expect(pieces(page)).toHaveCount(5);
});

test("the Pieces panel reaches any of a billion pieces", async ({ page }) => {
  await openPlayground(page, "x = torch.zeros(1_000_000_000, 3)\nparts = x.split(1)", { panel: "pieces" });
  const rows = page.getByRole("table", { name: "Pieces" }).locator("tbody tr");
  await expect(rows.first().locator("> *")).toHaveText([/\[0\]/, "(1, 3)", "x[0:1]", "3", "12 B", "view"]);
  await number(page, "Piece to go to").fill("123456789");
  await expect(rows.last()).toContainText("x[123456789:123456790]");
  await button(page, "Last").click();
  await expect(rows.last()).toContainText("x[999999999:1000000000]");
  await replaceCode(page, "x = torch.zeros(4)\nparts = x.split(2)");
  await expect(rows).toHaveCount(2);
});

test("the Examples menu works by keyboard", async ({ page }) => {
  await openPlayground(page);
  await button(page, "Examples").press("Enter");
  await expect(page.getByRole("menuitem").first()).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expectCode(page, "x = torch.randn(12, 1024, 2304)\nq, k, v = x.split(768, dim=2)");
  await expect(pieces(page)).toHaveCount(3);
  await expect(button(page, "Examples")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("menu")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("menu")).toBeHidden();
});

test("the theme follows the system until it is switched, and then lasts", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openPlayground(page);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await button(page, "Switch to the light theme").click();
  await page.reload();
  await settled(page);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
});

test("on a phone the verdict and the picture come first", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPlayground(page);
  await expect(verdict(page)).toBeInViewport({ ratio: 1 });
  await expect(pieces(page).first()).toBeInViewport();
});
