import type { Page } from "@playwright/test";
import { SAMPLE_PASSWORD, Visitor } from "../support/visitor";
import { hostClub } from "./support/people";
import { expect, test } from "./support/test";

test.use({ insecure: true });

async function confirm(page: Page, label: string) {
  const question = page.getByRole("dialog", { name: /\?$/ });
  await question.getByRole("button", { name: label }).click();
  await expect(question).toBeHidden();
}

async function closeSheet(page: Page) {
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
}

test("friends join by the link, and the organiser decides who stays", async ({ page, server, newPage }) => {
  const club = await hostClub(page, server, { playerId: "p1" });
  const card = (title: string) => page.locator("section").filter({ has: page.getByRole("heading", { name: title }) });
  const me = (phone: Page) => phone.evaluate(async (path) => (await fetch(path)).json(), `/api/v1${club.path}/me`);
  const [ken, second] = [await newPage(), await newPage()];

  const link = await test.step("the code is the same each time that it is shown", async () => {
    await page.goto(`${club.path}/members`);
    await page.getByRole("button", { name: "Invite the table" }).click();
    await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
    const shown = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await closeSheet(page);
    await page.getByRole("button", { name: "Invite the table" }).click();
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(shown);
    return shown;
  });

  await test.step("one tap on a free name", async () => {
    await ken.goto(link);
    expect(await ken.evaluate(() => isSecureContext)).toBe(false);
    await ken.getByRole("button", { name: "Ken" }).click();
    await expect(ken).toHaveURL(club.path);
    expect(await me(ken)).toMatchObject({ role: "player", playerId: "p2" });
  });

  await test.step("the organiser's own name waits for approval, and does not bring their role", async () => {
    await second.goto(link);
    await second.getByRole("button", { name: "Mei In use" }).click();
    await expect(second.getByRole("heading", { name: "Waiting for the organiser" })).toBeVisible();
    expect(await me(second)).toMatchObject({ code: "approval-pending" });
    await page.getByRole("button", { name: "Approve" }).click();
    await expect(second).toHaveURL(club.path);
    expect(await me(second)).toMatchObject({ role: "player", playerId: "p1" });
    await closeSheet(page);
  });

  await test.step("a guest adds a password, and is the same player on another device", async () => {
    await ken.goto("/account");
    await ken.getByLabel("Your name").fill("Ken");
    await ken.getByLabel("Password").fill(SAMPLE_PASSWORD);
    await ken.getByRole("button", { name: "Add a password" }).click();
    await expect(ken.getByRole("heading", { name: "Add a password" })).toBeHidden();
    const laptop = await new Visitor(server.url).signIn("Ken");
    expect(await laptop.call("GET", `/api/v1${club.path}/me`)).toMatchObject({ playerId: "p2" });
  });

  await test.step("a removed device is out, and a newcomer adds their own name", async () => {
    await card("Who is in").getByRole("listitem").filter({ hasText: "MeiPlayer" }).getByRole("button").click();
    await page.getByRole("button", { name: "Remove" }).click();
    await confirm(page, "Remove");
    expect(await me(second)).toMatchObject({ code: "club-not-found" });

    await second.goto(link);
    await second.getByText("My name is not here").click();
    await second.getByLabel("Your name").fill("小芳");
    await second.getByRole("button", { name: "Add me" }).click();
    await expect(second).toHaveURL(club.path);
    await page.reload();
    await expect(card("Who is in").getByRole("listitem")).toHaveText([/^Mei/, /^Ken/, /^小芳/]);
  });

  await test.step("a role is changed, and a player renamed and erased", async () => {
    await page.getByRole("button", { name: "Edit Ken" }).click();
    await page.getByRole("radio", { name: "Organiser" }).check();
    await page.getByRole("button", { name: "Save" }).click();
    await expect.poll(() => me(ken)).toMatchObject({ role: "organiser" });

    await page.getByRole("button", { name: "Edit the name Lin" }).click();
    await page.getByRole("textbox", { name: "Name" }).fill("ＫＥＮ");
    await expect(page.getByText("There is already a player called Ken.")).toBeVisible();
    await page.getByRole("textbox", { name: "Name" }).fill("Lina");
    await page.getByRole("dialog").getByRole("button", { name: "Rename" }).click();
    await page.getByRole("button", { name: "Edit the name Lina" }).click();
    await page.getByRole("button", { name: "Erase" }).click();
    await confirm(page, "Erase");
    await expect(card("Players").getByRole("listitem")).toHaveText([/^小芳/, /^阿華/, /^Ken/, /^Mei/]);
  });

  await test.step("a player entered twice is merged, and a retired one is not offered", async () => {
    await page.getByRole("button", { name: "Edit the name 小芳" }).click();
    await page.getByText("Entered twice?").click();
    await page.getByLabel("The same person as").selectOption("阿華");
    await page.getByRole("button", { name: "Merge" }).click();
    await confirm(page, "Merge");
    expect(await me(second)).toMatchObject({ playerId: "p3" });

    await page.getByRole("button", { name: "Edit the name 阿華" }).click();
    await page.getByRole("switch", { name: "Retired" }).click();
    await expect(page.getByRole("switch", { name: "Retired" })).toBeChecked();
    await closeSheet(page);
    const latecomer = await newPage();
    await latecomer.goto(link);
    await expect(latecomer.getByRole("button", { name: "In use" })).toHaveText([/^Ken/, /^Mei/]);
  });

  await test.step("a viewer's link works until it is revoked", async () => {
    await page.getByRole("button", { name: "New link" }).click();
    await page.getByRole("button", { name: "Make the link" }).click();
    const viewerLink = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await closeSheet(page);
    const viewer = await newPage();
    await viewer.goto(viewerLink);
    await viewer.getByRole("button", { name: "See the scores" }).click();
    await expect(viewer).toHaveURL(club.path);
    expect(await me(viewer)).toMatchObject({ role: "viewer" });

    await page.getByRole("listitem").filter({ hasText: "Viewer link" }).getByRole("button").click();
    await confirm(page, "Revoke");
    expect(await me(viewer)).toMatchObject({ code: "club-not-found" });
    await viewer.goto(viewerLink);
    await expect(viewer.getByText("This invitation no longer works")).toBeVisible();
  });

  await test.step("so does an API token", async () => {
    await page.getByRole("button", { name: "New token" }).click();
    await page.getByLabel("What it is for").fill("Scoreboard");
    await page.getByRole("button", { name: "Make the token" }).click();
    const token = await page.getByRole("textbox", { name: "Token" }).inputValue();
    const script = new Visitor(server.url, { authorization: `Bearer ${token}` });
    expect((await script.send("GET", `/api/v1${club.path}/events`)).status).toBe(200);
    await closeSheet(page);
    await page.getByRole("listitem").filter({ hasText: "Scoreboard" }).getByRole("button").click();
    await confirm(page, "Revoke");
    expect((await script.send("GET", `/api/v1${club.path}/events`)).status).toBe(401);
  });
});
