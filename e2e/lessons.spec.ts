import { builtFile, editor, expect, expectAccessible, pieces, test, verdict } from "./support/test";

/** Presses Tab until the target has the focus, so that a test fails on anything a keyboard cannot reach. */
async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

async function activate(page, role, name) {
  await tabTo(page, page.getByRole(role, { name }));
  await page.keyboard.press("Enter");
}

async function enter(page, field, text) {
  await tabTo(page, page.getByRole("textbox", { name: field }));
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

const reply = (page) => page.locator(".reply");
const card = (page, title) => page.locator(".lesson-card", { hasText: title });

test("a lesson is finished by keyboard alone, remembered, and reset", async ({ page }) => {
  await page.goto("./#lessons");
  await activate(page, "link", /^Start/);
  for (const [answer, way] of [
    ["2, 6", "Next step"],
    ["(2 3 2)", "Next step"],
    ["32,1,224,224", /^Next lesson/],
  ]) {
    await expect(page.getByRole("textbox", { name: "Your answer" })).toBeVisible();
    await expect(pieces(page)).toHaveCount(0);
    await enter(page, "Your answer", answer);
    await expect(reply(page)).toContainText("Right");
    await expect(verdict(page)).toContainText("You get");
    await activate(page, "link", way);
  }
  await expect(page.getByRole("heading", { name: "Size, count, sizes or positions" })).toBeFocused();

  await page.goto("./#lessons");
  await page.reload();
  await expect(card(page, "Axes")).toContainText("3 of 3 steps");
  await page.getByRole("button", { name: "Reset progress" }).click();
  await page.getByRole("button", { name: "Yes, reset my progress" }).click();
  await page.reload();
  await expect(card(page, "Axes")).toContainText("0 of 3 steps");
});

test("a wrong answer gets a reply to its mistake, and the task notices when it is done", async ({ page }) => {
  await page.goto("./#lesson=meanings");
  await enter(page, "Your answer", "four");
  await expect(page.getByText("Type one whole number.")).toBeVisible();
  await enter(page, "Your answer", "4");
  await expect(reply(page)).toContainText("here the 4 is a size");
  await expect(pieces(page)).toHaveCount(3);
  await editor(page).fill("x = torch.arange(12)\nparts = torch.split(x, 3)");
  await expect(page.getByText("That's it.")).toBeVisible();
  await expect(pieces(page)).toHaveCount(4);
});

test("a puzzle is solved by keyboard alone, with a call that is not its solution", async ({ page }) => {
  await page.goto("./#lessons");
  await activate(page, "link", /Two halves/);
  await enter(page, "Your call", "x.split(2)");
  await expect(verdict(page)).toContainText("4 pieces");
  await enter(page, "Your call", "x.tensor_split([4])");
  await expect(verdict(page)).toContainText("Solved");
  await activate(page, "link", "Next puzzle");
  await expect(page.getByRole("heading", { name: "In threes" })).toBeVisible();
  await page.goto("./#lessons");
  await expect(page.getByText("1 of 22 solved")).toBeVisible();
});

test("progress as this release stores it opens whole", async ({ page }) => {
  const stored =
    '["lesson/axes/rows","lesson/axes/negative","lesson/porting/real","puzzle/halves","puzzle/heads"]';
  await page.addInitScript((text) => localStorage.setItem("splitscope.progress.v1", text), stored);
  await page.goto("./#lessons");
  await expect(card(page, "Axes")).toContainText("2 of 3 steps");
  await expect(card(page, "Porting")).toContainText("1 of 4 steps");
  await expect(page.getByText("2 of 22 solved")).toBeVisible();
  await page.getByRole("link", { name: "Continue: Axes" }).click();
  await expect(page.getByText("step 3 of 3")).toBeVisible();
});

test("lessons work when storage is blocked", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await page.goto("./#lesson=axes");
  await enter(page, "Your answer", "2, 6");
  await expect(reply(page)).toContainText("Right");
  await page.getByRole("main").getByRole("link", { name: "Lessons" }).click();
  await expect(card(page, "Axes")).toContainText("1 of 3 steps");
  await expect(page.getByText("This browser blocks storage")).toBeVisible();
});

test("a link to a lesson that does not exist says so", async ({ page }) => {
  await page.goto("./#lesson=<b>none");
  await expect(page.getByRole("alert")).toContainText("no lesson or puzzle called “<b>none”");
});

test("the playground loads nothing of the lessons", async ({ page }) => {
  const scripts = [];
  page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
  await page.goto("./");
  await expect(pieces(page)).toHaveCount(5);
  const holdsLessons = () => scripts.some((address) => builtFile(address).includes("Find the bug"));
  expect(holdsLessons()).toBe(false);
  await page.getByRole("link", { name: "Lessons" }).click();
  await expect.poll(holdsLessons).toBe(true);
});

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

test("a teacher collects snippets into one link, which steps by arrow keys", async ({ page, context }) => {
  await page.goto("./#teach");
  await page.getByRole("button", { name: "Add the playground's snippet" }).click();
  await page.getByLabel("Title of slide 1").fill("Six & <five>");
  await page.getByRole("button", { name: "Add an empty slide" }).click();
  const second = page.getByRole("group", { name: "Slide 2" });
  await second.getByLabel("Snippet").fill("np.split(np.arange(6), 2)");
  await second.getByLabel("Ask for a prediction first").check();
  await page.reload();
  const link = await page.getByRole("link", { name: "Present" }).evaluate((anchor) => anchor.href);

  const room = await context.newPage();
  await room.goto(link);
  await expect(room.getByRole("heading", { name: "Six & <five>" })).toBeVisible();
  await expect(pieces(room)).toHaveCount(5);
  await room.keyboard.press("ArrowRight");
  await expect(room.getByText("What does this split give?")).toBeVisible();
  await expect(pieces(room)).toHaveCount(0);
  await enter(room, "Your answer", "3, 3");
  await expect(pieces(room)).toHaveCount(2);
  await room.keyboard.press("ArrowLeft");
  await expect(pieces(room)).toHaveCount(5);
});

const SLIDES =
  "code=torch.ones%284%29.chunk%282%29&title=Halves&code=np.split%28np.ones%286%29%2C+3%29&title=Thirds&question=How+many%3F";

test("a collection as this release links to it opens whole", async ({ page }) => {
  await page.goto(`./#present&${SLIDES}&slide=2`);
  await expect(page.getByRole("heading", { name: "Thirds" })).toBeVisible();
  await expect(page.getByText("How many?")).toBeVisible();
  await page.getByRole("link", { name: "Edit" }).click();
  await expect(page.getByLabel("Title of slide 1")).toHaveValue("Halves");
});

for (const colorScheme of ["light", "dark"]) {
  test(`every page of the lessons is accessible and fits a phone, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 360, height: 740 });
    const check = async (ready) => {
      await expect(page.locator(ready).first()).toBeVisible();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    };
    for (const [hash, ready] of [
      ["lessons", ".lesson-card"],
      ["puzzle=heads", ".picture"],
      [`teach&${SLIDES}`, ".slide-form"],
      [`present&${SLIDES}`, "[data-piece]"],
      ["code=torch.ones(4).chunk(2)&question", ".prediction"],
      ["lesson=meanings&step=count", ".picture"],
    ]) {
      await page.goto(`./#${hash}`);
      await check(ready);
    }
    await enter(page, "Your answer", "4, 4, 4");
    await check("[data-piece]");
  });
}
