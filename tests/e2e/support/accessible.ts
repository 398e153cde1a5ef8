import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Runs axe on what is on screen, in both themes. With SCREENSHOTS set to a folder, it keeps a picture there. */
export async function expectAccessible(page: Page, name: string) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    if (process.env.SCREENSHOTS) {
      const fullPage = (await page.getByRole("dialog").count()) === 0;
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${colorScheme}.png`, fullPage });
    }
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect.soft(faultsOf(serious), `${name}, ${colorScheme}`).toEqual([]);
  }
}

/** Stricter, for the theme that is showing: axe finds no fault of any weight. */
export async function expectNoAxeFault(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(faultsOf(violations)).toEqual([]);
}

function faultsOf(violations: { id: string; nodes: { html: string }[] }[]) {
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
