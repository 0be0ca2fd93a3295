import { expect, test } from "./support/test";

const CODE = `mesh = init_device_mesh("cuda", (2, 4), mesh_dim_names=("dp", "tp"))
w = torch.randn(50257, 768)
w = distribute_tensor(w, mesh, [Shard(1), Shard(0)])`;

test("a device and its tile light each other, and the panels set JAX beside PyTorch", async ({ page }) => {
  await page.goto(`/#${new URLSearchParams({ code: CODE })}`);
  await expect(page.locator("[data-piece]")).toHaveCount(8);
  await page.locator('[data-piece="6"]').hover({ force: true });
  await expect(page.locator(".picture-reading").first()).toContainText("holds w[25130:37695, 384:768]");
  await expect(page.locator(".picture-lit").first()).toHaveAttribute("d", /^M[^M]+M[^M]+$/);
  await expect(page.getByText("Refused. 4 does not divide 50,257.")).toBeVisible();
});

test("a mesh is made by controls alone", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("radiogroup", { name: "Split mode" }).getByText("Devices").click();
  await expect(page.locator("[data-piece]")).toHaveCount(2);
  await page.getByRole("button", { name: "Add mesh axis" }).click();
  await page.getByRole("button", { name: "Increase Size of tp" }).click();
  await expect(page.locator("[data-piece]")).toHaveCount(6);
});
