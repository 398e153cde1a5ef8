import { expect, type Page } from "@playwright/test";

/** The sheet for entering a hand, in English. */
export function entrySheet(page: Page) {
  return page.getByRole("dialog").filter({ has: entrySummary(page) });
}

/** The patterns and payments above Save, or why it cannot be saved. */
export function entrySummary(page: Page) {
  return page.getByRole("region", { name: "Before saving" });
}

export function entryButton(page: Page, name: string | RegExp) {
  return entrySheet(page).getByRole("button", { name, exact: true });
}

export async function answer(page: Page, question: string | RegExp, choice: string) {
  await entrySheet(page)
    .getByRole("group", { name: question })
    .getByRole("button", { name: choice, exact: true })
    .click();
}

/** `null` is a self-draw. */
export function chooseFrom(page: Page, from: string | null) {
  return answer(page, "Who dealt in?", from ?? "Self-draw");
}

export function chooseMethod(page: Page, method: "Count" | "Tiles" | "Patterns") {
  return entrySheet(page).getByRole("radio", { name: method, exact: true }).check();
}

export async function typeCount(page: Page, tai: number | string) {
  await chooseMethodIfOffered(page, "Count");
  await entrySheet(page).getByLabel("The hand’s count").fill(String(tai));
}

export async function typeTiles(page: Page, tiles: string) {
  await chooseMethod(page, "Tiles");
  const typing = entryButton(page, "Type the tiles");
  if ((await typing.getAttribute("aria-pressed")) !== "true") await typing.click();
  await entrySheet(page).getByRole("textbox", { name: "Tiles", exact: true }).fill(tiles);
}

async function chooseMethodIfOffered(page: Page, method: "Count") {
  await expect(entrySheet(page)).toBeVisible();
  if ((await entrySheet(page).getByRole("group", { name: "Count by" }).count()) > 0) await chooseMethod(page, method);
}

export async function saveEntry(page: Page) {
  await entrySheet(page).locator("button[type=submit]").click();
  await expect(entrySheet(page)).toBeHidden();
}

/** With the sheet open on a winner: enters a typed count and saves. */
export async function enterTyped(page: Page, { from, tai }: { from: string | null; tai: number }) {
  await chooseFrom(page, from);
  await typeCount(page, tai);
  await saveEntry(page);
}

/** With the sheet open on a winner: enters the tiles as text and saves. */
export async function enterTiles(page: Page, { from, tiles }: { from: string | null; tiles: string }) {
  await chooseFrom(page, from);
  await typeTiles(page, tiles);
  await saveEntry(page);
}
