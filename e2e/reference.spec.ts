import { expect, expectAccessible, pieces, test } from "./support/test";

const sheet = (page) => page.getByRole("region", { name: "Cheat sheet" });

test("a call has an address, its rules, its source and a live figure", async ({ page }) => {
  await page.goto("./#reference");
  await sheet(page).getByRole("link", { name: "torch7.chunk", exact: true }).click();
  await expect(page).toHaveURL(/#reference=torch7\.chunk$/);
  await page.reload();
  const article = page.getByRole("article");
  await expect(article).toContainText("torch7.chunk(x, n_chunks, dim=1)");
  await expect(article).toContainText("x:chunk(4, 2)");
  await expect(article).toContainText("Tensor.lua at 814ea4af");
  await expect(article.getByRole("cell", { name: "an empty tensor" })).toBeVisible();

  const figure = page.getByRole("region", { name: "Live figure" });
  await figure.getByRole("spinbutton").last().fill("6");
  await expect(figure).toContainText("You asked for 6 pieces and get 5.");
  await figure.getByRole("link", { name: "Open in the playground" }).click();
  await expect(pieces(page)).toHaveCount(5);
});

test("an unknown call says so, above the cheat sheet", async ({ page }) => {
  await page.goto("./#reference=<b>nope");
  await expect(page.getByRole("alert")).toContainText("There is no call named <b>nope.");
  await expect(sheet(page)).toBeVisible();
});

for (const format of ["A4", "Letter"]) {
  test(`the cheat sheet holds every call and prints on one ${format} page`, async ({ page }) => {
    await page.goto("./#reference");
    await expect(sheet(page)).toBeVisible();
    const listed = await page.getByRole("navigation", { name: "Calls" }).getByRole("link").allTextContents();
    await expect(sheet(page).getByRole("link")).toHaveText(listed.slice(listed.indexOf("torch.split")));
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
}

const WORDS_OF_PAGES = {
  "": "Every split call",
  "tf.split": "You get",
  errors: "split_with_sizes",
  operations: "einops.rearrange",
  devices: "fully_shard",
};

test("on a phone, the sections are in view before the page", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("./#reference");
  await expect(sheet(page)).toBeVisible();
  for (const name of ["Errors", "Operations", "Devices"])
    await expect(page.getByRole("link", { name })).toBeInViewport();
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`is accessible in ${colorScheme}, and fits a phone @slow`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 360, height: 740 });
    for (const [id, words] of Object.entries(WORDS_OF_PAGES)) {
      await page.goto(`./#reference=${id}`);
      await expect(page.getByRole("article")).toContainText(words);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });
}

test("the operations of each framework are listed, and can be searched", async ({ page }) => {
  await page.goto("./#reference");
  await page.getByRole("link", { name: "Operations" }).click();
  await page.getByRole("searchbox", { name: "Find an operation" }).fill("searchs");
  await expect(page.getByRole("term")).toHaveText([/torch\.searchsorted/]);
  await page.getByRole("radiogroup", { name: "Framework" }).getByText("NumPy").click();
  await expect(page.getByRole("term")).toHaveText([/np\.searchsorted/]);
});
