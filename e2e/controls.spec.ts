import { button, expectCode, fullEditor, number, radio, select } from "./support/playground";
import { expect, openPlayground, pieces, test, verdict } from "./support/test";

const chunk = (shape: string, call = "3, dim=1") =>
  `x = torch.zeros(${shape})  # mine\nparts = x.chunk(${call})`;

test("no click is lost, however fast", async ({ page }) => {
  await openPlayground(page, chunk("2, 6"));
  await button(page, "Increase Length of axis 1").evaluate(async (increase: HTMLElement) => {
    for (let click = 0; click < 30; click++) await increase.click();
  });
  await expectCode(page, chunk("2, 36"));
});

test("a length can be typed or stepped by key, and a bad one gets a message", async ({ page }) => {
  await openPlayground(page, chunk("2, 6"));
  const length = number(page, "Length of axis 1");
  await length.focus();
  await page.keyboard.type("1,024");
  await page.keyboard.press("ArrowUp");
  await expectCode(page, chunk("2, 1025"));
  await length.fill("-3");
  await expect(page.getByRole("alert")).toContainText("whole number from 0");
  await length.blur();
  await expect(length).toHaveValue("1025");
});

test("any axis can be removed, down to none", async ({ page }) => {
  await openPlayground(page, chunk("2, 5, 6", "3, dim=2"));
  await button(page, "Remove axis 1").click();
  await expectCode(page, chunk("2, 6"));
  await button(page, "Remove axis 1").click();
  await expect(button(page, "Add axis")).toBeFocused();
  await button(page, "Remove axis 0").click();
  await expect(verdict(page)).toContainText("RuntimeError");
  await button(page, "Add axis").click();
  await expect(pieces(page)).toHaveCount(2);
});

test("illegal axes and arguments can be reached, and left again", async ({ page }) => {
  await openPlayground(page, chunk("2, 6"));
  await button(page, "Increase Axis number").click();
  await expect(verdict(page)).toContainText("IndexError");
  await number(page, "Axis number").fill("-1");
  await expectCode(page, chunk("2, 6", "3, dim=-1"));
  await expect(radio(page, "1 -1")).toBeChecked();
  await page.getByRole("slider", { name: "Pieces asked for" }).press("Home");
  await expect(verdict(page)).toContainText("RuntimeError");
  await page.keyboard.press("ArrowRight");
  await expect(pieces(page)).toHaveCount(1);
});

test("changing the mode or the framework keeps the cut", async ({ page }) => {
  await openPlayground(page, chunk("2, 6"));
  await radio(page, "Size").click();
  await expect(number(page, "Size of each piece")).toHaveValue("2");
  await radio(page, "Cut positions").click();
  await expect(page.getByRole("textbox", { name: "Positions to cut at" })).toHaveValue("2, 4");
  await select(page, "Framework").selectOption("tensorflow");
  await expect(await fullEditor(page)).toContainText("tf.split");
  await radio(page, "List of sizes").click();
  const sizes = page.getByRole("textbox", { name: "Sizes" });
  await expect(sizes).toHaveValue("2, 2, 2");
  await sizes.fill("[1 4]");
  await expect(verdict(page)).toContainText("add up to 5, not 6");
  await sizes.fill("1, five");
  await expect(page.getByRole("alert")).toContainText("whole numbers");
  await radio(page, "Unstack").click();
  await expect(pieces(page)).toHaveCount(6);
});

test("a length that cannot be edited points to its line", async ({ page }) => {
  await openPlayground(page, "# a table\nx = torch.tensor([[1, 2], [3, 4]])\nparts = x.chunk(2)");
  const editor = await fullEditor(page);
  await button(page, "Line 2 sets the shape").click();
  await expect(editor).toBeFocused();
  await page.keyboard.insertText("x = torch.zeros(4)");
  await expectCode(page, "# a table\nx = torch.zeros(4)\nparts = x.chunk(2)");
});

test("a change that cannot be made says why, and leaves the text alone", async ({ page }) => {
  const code = "x = torch.zeros(1_000_000)\nparts = x.split(1)";
  await openPlayground(page, code);
  await radio(page, "List of sizes").click();
  await expect(page.getByRole("alert")).toContainText("limit");
  await expect(radio(page, "Size")).toBeChecked();
  await expectCode(page, code);
});

test("a comma between sizes parts them", async ({ page }) => {
  await openPlayground(page, "torch.arange(1100).split([100, 1000])");
  await page.getByRole("textbox", { name: "Sizes" }).fill("50,100, 950");
  await expectCode(page, "torch.arange(1100).split([50, 100, 950])");
});

test("the slider steps by one from a value past its usual end", async ({ page }) => {
  await openPlayground(page, "torch.arange(1024).chunk(128)");
  const slider = page.getByRole("slider", { name: "Pieces asked for" });
  await slider.press("ArrowLeft");
  await expectCode(page, "torch.arange(1024).chunk(127)");
  await slider.press("ArrowRight");
  await expectCode(page, "torch.arange(1024).chunk(128)");
});

test("after Back, a focused field shows the number that the code has", async ({ page }) => {
  await openPlayground(page, "torch.arange(12).chunk(2)");
  await number(page, "Length of axis 0").fill("20");
  await expectCode(page, "torch.arange(20).chunk(2)");
  await page.goBack();
  await expect(number(page, "Length of axis 0")).toBeFocused();
  await expect(number(page, "Length of axis 0")).toHaveValue("12");
});
