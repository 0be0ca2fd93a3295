import { expect, test } from "@playwright/test";

const TILES = [
  "H, W, p = 8, 12, 4",
  "img = torch.arange(H * W).view(H, W)",
  "grid = img.view(H // p, p, W // p, p)",
  "grid = grid.transpose(1, 2)",
  "tiles = grid.reshape(-1, p, p)",
].join("\n");

const linkTo = (code: string) => `#${new URLSearchParams({ code })}`;

test("steps are chosen by the strip and by a line, and a link keeps the choice", async ({ page }) => {
  await page.goto(linkTo(TILES));
  const verdict = page.locator(".verdict-headline");
  await expect(verdict).toHaveText("You get 6 tiles, each a 4 × 4 square of img.");
  await expect(page.locator(".figures [data-piece]")).toHaveCount(6);
  await page.getByRole("button", { name: "Draw from step 3, grid" }).press("Enter");
  await expect(verdict).toContainText("in the same order");
  await page.locator('.cm-line[data-shape^="(2, p=4, 3"]').click();
  await expect(verdict).toContainText("6 tiles");
  await page.getByRole("button", { name: "Colour by H of img" }).click();
  await expect(page).toHaveURL(/to=2&colour=from(:|%3A)0/);
  await page.reload();
  await expect(page.locator(".figures [data-piece]")).toHaveCount(8);
});

test("an opened photo is one click from its patches, and a fix leaves the page's columns alone", async ({
  page,
}) => {
  await page.goto("");
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 333, height: 250 } });
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "photo.png", mimeType: "image/png", buffer });
  await page.getByRole("button", { name: "Cut it into patches" }).click();
  await expect(page.locator(".verdict-headline")).toContainText("300 tiles, each a 16 × 16 square");
  const { x } = await page.locator(".result").boundingBox();
  await page.getByRole("button", { name: "Pad x by 6 and 3" }).click();
  await expect(page.locator(".patch-pictures canvas")).toHaveCount(16 * 21);
  expect(await page.locator(".result").boundingBox()).toMatchObject({ x });
});

test("the Tiles mode cuts an opened photo into its patches", async ({ page }) => {
  await page.goto("");
  await page.locator("input[type=file]").first().setInputFiles("src/files/samples/gradient-rgb.png");
  await expect(page.locator(".image-strip")).toBeVisible();
  await page.getByRole("radio", { name: "Tiles" }).check();
  await expect(page.locator(".verdict-headline")).toContainText("tiles, each a");
  await expect(page.locator(".patch-pictures canvas").first()).toBeVisible();
});
