import { test } from "./support/host-page";
import { button, fullEditor, radio } from "./support/playground";
import { editor, expect, openPlayground, settled, verdict } from "./support/test";

const chunk = (count) => `x = torch.arange(60).reshape(2, 3, 10)\nparts = torch.chunk(x, ${count}, dim=-1)`;
const decrease = (page) => button(page, "Decrease Pieces asked for");
const scrollTo = (target, block) => target.evaluate((node, block) => node.scrollIntoView({ block }), block);

/** Opens the playground and waits for its late parts, which make the page as long as a reader finds it. */
async function openWhole(page, width, height) {
  await page.setViewportSize({ width, height });
  await openPlayground(page, chunk(6));
  await fullEditor(page);
  await expect(page.getByRole("list", { name: "Results" })).toBeVisible();
}

/** Clicks a control, and finds it in the same place once `shown` has waited for the outcome. */
async function clickInPlace(page, control, shown) {
  const { x, y, width, height } = await control.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await shown();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(Math.abs((await control.boundingBox()).y - y)).toBeLessThan(2);
}

async function stepDown(page, shown) {
  for (const count of [5, 4, 3, 2]) await clickInPlace(page, decrease(page), () => shown(count));
}

const compared = (page) => (count) =>
  expect(page.getByRole("tabpanel").locator("[aria-current=true]")).toContainText(`chunk(x, ${count},`);

for (const [width, height, block] of [
  [360, 740, "start"],
  [768, 900, "start"],
  [768, 900, "center"],
]) {
  test(`at ${width} px, a stepper at the window's ${block} stays under the mouse @slow`, async ({ page }) => {
    await openWhole(page, width, height);
    await scrollTo(decrease(page), block);
    await stepDown(page, compared(page));
  });
}

test("the modes stay under the mouse, whatever code each one writes", async ({ page }) => {
  await openWhole(page, 1440, 900);
  for (const name of ["Tiles", "Windows", "Devices", "Unstack", "Count"]) {
    const { x, width } = await radio(page, name).boundingBox();
    await clickInPlace(page, radio(page, name), async () => {
      await expect(radio(page, name)).toBeChecked();
      await settled(page);
    });
    expect(await radio(page, name).boundingBox()).toMatchObject({ x, width });
  }
});

test("in a low window, the sticky controls stay under the mouse", async ({ page }) => {
  await openWhole(page, 1366, 650);
  await page.evaluate(() => scrollBy(0, 200));
  await stepDown(page, compared(page));
});

for (const [width, height] of [
  [360, 740],
  [1366, 650],
]) {
  test(`at ${width} px, each tab stays under the mouse @slow`, async ({ page }) => {
    await openWhole(page, width, height);
    await scrollTo(page.getByRole("tablist"), "center");
    for (const tab of await page.getByRole("tab").all())
      await clickInPlace(page, tab, async () => {
        await expect(tab).toHaveAttribute("aria-selected", "true");
        await expect(page.getByRole("tabpanel")).not.toHaveText("");
      });
  });
}

test("an embed's stepper stays under the mouse, in a host that scrolls smoothly", async ({ page, host }) => {
  await page.setViewportSize({ width: 900, height: 800 });
  const prose = '<p style="height: 700px">Prose</p>';
  await host.open(`${prose}<split-scope controls show="all">${chunk(6)}</split-scope>${prose}`);
  await expect(verdict(page)).toContainText("You asked for 6");
  await scrollTo(decrease(page), "end");
  await page.addStyleTag({ content: "html { scroll-behavior: smooth }" });
  await stepDown(page, (count) => expect(editor(page)).toHaveValue(chunk(count)));
});

test("the reference's stepper stays under the mouse", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto("./#reference=torch.chunk");
  const figure = page.getByRole("region", { name: "Live figure" });
  const increase = button(page, "Increase Pieces asked for");
  await scrollTo(increase, "center");
  const first = Number(await figure.getByRole("spinbutton").last().inputValue());
  for (const count of [first + 1, first + 2, first + 3])
    await clickInPlace(page, increase, () => expect(figure).toContainText(`chunk(x, ${count},`));
});
