import { readdirSync, readFileSync } from "node:fs";
import { piecesOf, test, themeOf } from "./support/host-page";
import { expect } from "./support/test";

for (const name of readdirSync("e2e/fixtures").filter((file) => file.startsWith("embeds-"))) {
  test(`${name} still works`, async ({ page, host, baseURL }) => {
    await host.open(readFileSync(`e2e/fixtures/${name}`, "utf8").replaceAll("SITE/", baseURL));
    await expect(page.locator("main > section")).not.toHaveCount(0);
    for (const section of await page.locator("main > section").all()) {
      const { pieces, says, drawn = "light" } = await section.evaluate(({ dataset }) => ({ ...dataset }));
      const isFramed = (await section.locator("iframe").count()) > 0;
      const figure = (isFramed ? section.frameLocator("iframe") : section).locator("split-scope").last();
      await section.scrollIntoViewIfNeeded();
      await expect(figure.locator(".embed")).toContainText(says);
      await expect(piecesOf(figure)).toHaveCount(Number(pieces));
      expect(await themeOf(figure)).toBe(drawn);
      if (isFramed) await expect(section.locator("iframe")).not.toHaveAttribute("height", "420");
    }
  });
}
