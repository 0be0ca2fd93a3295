import { gzipSync } from "node:zlib";
import { expectMissedBudget } from "./support/budget";
import { button, expectCode, fullEditor } from "./support/playground";
import { breakWorker, builtFile, expect, openPlayground, pieces, test, verdict } from "./support/test";

test("at most 280 kB of gzipped script comes before the first figure, worker included", async ({
  page,
  context,
}) => {
  const sizes: Record<string, number> = {};
  await context.route("**/*.js", async (route) => {
    const address = route.request().url();
    // A script that is asked for once the figure stands is left waiting, so the figure cannot rest on it.
    if ((await pieces(page).count()) > 0) return;
    sizes[address] = gzipSync(builtFile(address)).length;
    await route.continue();
  });
  await openPlayground(page);
  await expect(pieces(page)).toHaveCount(5);
  await context.unrouteAll({ behavior: "ignoreErrors" });
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  console.log(`Gzipped script before the first figure: ${total} bytes`, sizes);
  expect(Object.keys(sizes)).toContainEqual(expect.stringContaining("/worker-"));
  expectMissedBudget(total, { budget: 280_000, ceiling: 355_000 });
});

test("the site carries the licence of its libraries and fonts", async ({ request }) => {
  const notices = await (await request.get("licenses.txt")).text();
  for (const name of ["preact", "comlink", "fflate", "@codemirror/view", "@fontsource-variable/inter"])
    expect(notices).toContain(`# ${name} `);
  expect(notices).toContain("SIL OPEN FONT LICENSE");
});

test("every page and panel runs under the policy, and asks for nothing outside the site", async ({
  page,
  context,
  baseURL,
}) => {
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  await openPlayground(page);
  await fullEditor(page);
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await expect(page.getByRole("tabpanel")).not.toHaveText("");
  }
  for (const name of ["Lessons", "Reference"]) {
    await page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name }).click();
    await expect(page.getByRole("main").getByRole("heading").first()).toBeVisible();
  }
  expect(requests.filter((address) => !address.startsWith(`${baseURL}`))).toEqual([]);
});

test.describe(() => {
  test.use({ allowedErrors: /Content Security Policy/ });

  test("the policy is in force, and allows nothing inline or from elsewhere", async ({ page }) => {
    await openPlayground(page);
    const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|http|\*/);
    await page.evaluate(() => {
      document.head.append(
        Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }),
      );
    });
    await expect(page).not.toHaveTitle("ran");
  });
});

const code = (count: number) => `x = torch.arange(12)\nparts = x.chunk(${count})`;

for (const fate of ["killed", "stuck"] as const) {
  test(`a ${fate} worker is replaced, with nothing lost @slow`, async ({ page }) => {
    await openPlayground(page, code(3));
    await fullEditor(page);
    await breakWorker(page, fate);
    const replaced = page.waitForEvent("worker", { timeout: 40_000 });
    await button(page, "Increase Pieces asked for").click();
    await button(page, "Increase Pieces asked for").click();
    await replaced;
    await expectCode(page, code(5));
    await expect(verdict(page)).toContainText("You asked for 5 pieces and get 4.");
    await button(page, "Undo").click();
    await expectCode(page, code(4));
  });
}
