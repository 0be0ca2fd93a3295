import { button, expectCode, fullEditor, number, radio } from "./support/playground";
import { expect, openPlayground, pieces, stopClock, test } from "./support/test";

const split = (call, shape = "2, 12") => `x = torch.zeros(${shape})\nparts = x.${call}`;
const CHUNK = split("chunk(3, dim=1)");

/** Runs in the page. Notes each change that the worker has answered, and can cut the worker off. */
function watchWorker() {
  const line = { answered: [], isCut: false };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (line.isCut) return;
    const changes = message.path?.[0] === "update" ? message.argumentList[1].value : [];
    this.addEventListener("message", ({ data }) => data.id === message.id && line.answered.push(...changes));
    post.call(this, message, ...rest);
  };
  Object.assign(window, { line });
}

/** From here on, only what was foreseen can be drawn. */
async function cutOffOnceAnswered(page, change) {
  await expect.poll(() => page.evaluate("line.answered")).toContainEqual(change);
  await page.evaluate("line.isCut = true");
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(watchWorker);
  await stopClock(page);
  await openPlayground(page, CHUNK);
  await fullEditor(page);
});

test("a stepper's next figure is ready before its key is pressed", async ({ page }) => {
  await number(page, "Length of axis 0").focus();
  await cutOffOnceAnswered(page, { kind: "length", axis: 0, length: 3 });
  await page.keyboard.press("ArrowUp");
  await expectCode(page, split("chunk(3, dim=1)", "3, 12"));
});

test("an option's figure is ready once the pointer is on it", async ({ page }) => {
  await radio(page, "0 -2").hover();
  await cutOffOnceAnswered(page, { kind: "axis", axis: 0 });
  await radio(page, "0 -2").click();
  await expectCode(page, split("chunk(3, dim=0)"));
  await expect(pieces(page)).toHaveCount(2);
});

test("the slider's figure is asked for at the pointer's first report", async ({ page }) => {
  const slider = page.getByRole("slider", { name: "Pieces asked for" });
  const { x, y, width, height } = await slider.boundingBox();
  const [clientX, clientY] = [x + width * 0.235, y + height / 2];
  await page.mouse.move(clientX, clientY);
  await page.mouse.down();
  await expectCode(page, CHUNK);
  await slider.evaluate(
    (track, clientX) => track.dispatchEvent(new PointerEvent("pointerrawupdate", { clientX, buttons: 1 })),
    clientX + 49,
  );
  await cutOffOnceAnswered(page, { kind: "argument", value: 6 });
  await page.mouse.move(clientX + 49, clientY);
  await expect(pieces(page)).toHaveCount(6);
});

test("a drag's next figure is asked for one stride further on", async ({ page }) => {
  const slider = page.getByRole("slider", { name: "Pieces asked for" });
  const { x, y, width, height } = await slider.boundingBox();
  const dragTo = (count) => page.mouse.move(x + 9 + ((width - 18) * count) / 14, y + height / 2);
  await dragTo(3);
  await page.mouse.down();
  await dragTo(6);
  await cutOffOnceAnswered(page, { kind: "argument", value: 9 });
  await dragTo(9);
  await expectCode(page, split("chunk(9, dim=1)"));
});

test("typing right after a control starts from that control's text", async ({ page }) => {
  await button(page, "Increase Length of axis 0").hover();
  await expect.poll(() => page.evaluate("line.answered")).toHaveLength(2);
  const increase = await button(page, "Increase Length of axis 0").elementHandle();
  const text = await (await fullEditor(page)).evaluate((editor: HTMLElement, control: HTMLElement) => {
    control.click();
    editor.focus();
    return editor.textContent;
  }, increase);
  expect(text).toContain("zeros(3, 12)");
});

test("the pieces do not move apart again at each step of a drag", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await button(page, "Increase Pieces asked for").click();
  await expect(pieces(page)).toHaveCount(4);
  await expect(pieces(page).last()).toHaveCSS("animation-name", "picture-part");
  await button(page, "Decrease Pieces asked for").click();
  await expect(pieces(page)).toHaveCount(3);
  await expect(pieces(page).last()).toHaveCSS("animation-name", "none");
});
