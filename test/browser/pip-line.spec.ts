import { expect, test } from "./fixtures.ts";

const WHEEL = "ghostlight-1.2.3-py3-none-any.whl";

test("a site that offers the wheel gives its pip line, and another gives none", async ({ page, baseURL }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("#/projects");
  await expect(page.getByRole("heading", { name: "Projects" }).first()).toBeVisible();
  await expect(page.getByText("pip install")).toHaveCount(0);

  // scripts/release.mjs adds this tag.
  await page.route(baseURL, async (route) => {
    const html = await (await route.fetch()).text();
    const body = html.replace("<title>", `<meta name="ghostlight-wheel" content="${WHEEL}" /><title>`);
    await route.fulfill({ contentType: "text/html", body });
  });
  await page.reload();
  const line = page.getByText(`pip install ${baseURL}${WHEEL}`, { exact: true });
  await line.scrollIntoViewIfNeeded();
  await expect(line).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("link", { name: "download the wheel" })).toHaveAttribute("href", baseURL + WHEEL);
});
