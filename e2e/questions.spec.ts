import released from "./fixtures/teaching-0.1.json" with { type: "json" };
import { button, expectCode, radio } from "./support/playground";
import { enter, reply } from "./support/teaching";
import { expect, openPlayground, pieces, test, verdict } from "./support/test";

test("a shared question hides the result, panels and notes until it is answered", async ({ page }) => {
  await page.goto(
    `./#${new URLSearchParams({ code: "x = torch.arange(10)\nx.chunk(6)", question: "<i>How many?" })}`,
  );
  await expect(verdict(page)).toHaveText("<i>How many?");
  await expect(page.getByText("x.chunk(6)")).toBeVisible();
  await expect(page.locator("[data-piece], [data-note], [role=tab]")).toHaveCount(0);
  await enter(page, "Your answer", "6");
  await expect(reply(page)).toContainText("You get 5 pieces");
  await expect(pieces(page)).toHaveCount(5);
  await expect(page.getByRole("tab", { name: "Compare" })).toBeVisible();
});

test("no control shows the result of a question that is not answered", async ({ page }) => {
  const goTo = (name) => page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name }).click();
  await page.goto(`./${released.question}`);
  await expect(verdict(page)).toHaveText("What does this split give?");
  await expect(button(page, /Embed or export|Examples/)).toHaveCount(0);
  await goTo("Reference");
  await goTo("Playground");
  await expect(verdict(page)).toHaveText("What does this split give?");

  await goTo("Lessons");
  await page.getByRole("link", { name: "Collect snippets" }).click();
  await expect(button(page, "Add the playground's snippet")).toBeDisabled();

  await openPlayground(page, "torch.ones(4).chunk(2)");
  await button(page, "Undo").press("Enter");
  await expectCode(page, "torch.ones(4).chunk(2)");
});

test("a question of release 0.1 takes one number as the count, and stays answered", async ({ page }) => {
  await page.goto(`./${released.question}`);
  await enter(page, "Your answer", "3");
  await expect(reply(page)).toHaveText("Right. You get 3 pieces.");
  await expect(reply(page)).toBeFocused();
  await expect(page.getByText("What does this split give? You said 3.")).toBeVisible();
  await page.getByRole("link", { name: "Reference" }).click();
  await page.goBack();
  await expect(pieces(page)).toHaveCount(3);
  await button(page, "Increase Size of each piece").click();
  await expect(reply(page)).toHaveText("The code has changed since you answered.");
});

test("a question on one of two splits marks it", async ({ page }) => {
  await page.goto(`./${released.questionOnFirstSplit}`);
  await expect(page.locator("mark")).toHaveText("torch.arange(12).chunk(2)");
  await expect(page.getByText("on line 1")).toBeVisible();
  await enter(page, "Your answer", "2");
  await expect(reply(page)).toContainText("Right");
});

test("a teacher chooses what is asked, and the field says which", async ({ page }) => {
  await openPlayground(page, "torch.split(torch.arange(12), 4)");
  await button(page, "Embed or export").click();
  await page.getByRole("tab", { name: "Link" }).click();
  await page.getByLabel("Ask as a question").check();
  await radio(page, "Widths").check();
  await page.goto(await page.getByLabel("Text to paste").inputValue());
  await expect(page.getByLabel("Your answer")).toHaveAccessibleDescription(/The width of each piece/);
  await enter(page, "Your answer", "4");
  await expect(reply(page)).toContainText("Right");
});
