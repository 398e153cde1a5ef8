import { expectAccessible } from "./support/accessible";
import { enterTiles } from "./support/entry";
import {
  board,
  expectBalances,
  expectSaved,
  lastHand,
  recordDraw,
  recordFalseWin,
  recordWin,
  seat,
  submitNewGame,
  typeNames,
  undo,
} from "./support/table";
import { expect, test } from "./support/test";

const TURN_ORDER = ["Ken", "阿華", "Lin", "Mei"];
const ROUNDS = ["East", "South", "West", "North"];

test.use({ insecure: true });

test("a host goes from the one-time link through four rounds, and finds the same balances after a restart", async ({
  page,
  server,
  newPage,
}) => {
  test.slow();

  await test.step("an account, a club, four names and the first dealer", async () => {
    await page.goto(server.setupPath);
    await page.getByLabel("Your name").fill("Sample host");
    await page.getByLabel("Password").fill("sample password");
    await page.getByRole("button", { name: "Make my account" }).click();
    await page.getByLabel("Club name").fill("Sample club");
    await page.getByRole("button", { name: "Start the club" }).click();
    await typeNames(page, ["Mei", "Ken", "阿華", "Lin"]);
    await page.getByRole("radio", { name: "Ken deals first" }).check();
    await expectAccessible(page, "first-game");
    await submitNewGame(page);
    await expectBalances(page, { Ken: 500, 阿華: 500, Lin: 500, Mei: 500 });
  });

  await test.step("the dealer's streak grows by two wins and a draw", async () => {
    await recordWin(page, "Ken", { from: "Mei", tai: 3 });
    await expect(seat(page, "Ken")).toHaveAccessibleName("Ken, 505, Dealer, Streak 1");
    await recordWin(page, "Ken", { from: null, tai: 2 });
    await recordDraw(page);
    await expect(seat(page, "Ken")).toHaveAccessibleName("Ken, 523, Dealer, Streak 3");
    await expectBalances(page, { Ken: 523, 阿華: 494, Lin: 494, Mei: 489 });
  });

  await test.step("an undo gives back the coins and the deal", async () => {
    await recordWin(page, "Lin", { from: "Ken", tai: 8 });
    await expect(lastHand(page)).toContainText("#4 Lin 8 tai from Ken");
    await expect(seat(page, "阿華")).toHaveAccessibleName("阿華, 494, Dealer");
    await undo(page);
    await expect(seat(page, "Ken")).toHaveAccessibleName("Ken, 523, Dealer, Streak 3");
    await expect(lastHand(page)).toContainText("#3 Draw");
  });

  await test.step("a hand from its tiles, and the dealer's false win", async () => {
    await seat(page, "Mei").click();
    await enterTiles(page, { from: "阿華", tiles: "[123m] 456p 789s 555z 34s 99m +5s 2f" });
    await expect(lastHand(page)).toContainText("#4 Mei 1 tai from 阿華");
    await recordFalseWin(page, "阿華");
  });

  const coins: Record<string, number> = { Ken: 532, 阿華: 465, Lin: 503, Mei: 500 };
  await test.step("the deal goes round until the last dealer of the North round", async () => {
    for (let turn = 2; turn < 15; turn++) {
      await expectBalances(page, coins);
      const [dealer = "", winner = "", from = ""] = [0, 1, 2].map((step) => TURN_ORDER[(turn + step) % 4]);
      await expect(seat(page, dealer)).toHaveAccessibleName(/Dealer$/);
      await expect(board(page).getByRole("heading")).toHaveText(`${ROUNDS[turn >> 2]} round`);
      await recordWin(page, winner, { from, tai: turn });
      coins[winner] = (coins[winner] ?? 0) + 1 + turn;
      coins[from] = (coins[from] ?? 0) - 1 - turn;
    }
    await expectBalances(page, { Ken: 520, 阿華: 468, Lin: 506, Mei: 506 });
  });

  await test.step("the hand that ends the game can be taken back too", async () => {
    await recordWin(page, "Ken", { from: "Lin", tai: 1 });
    await expect(page.getByRole("heading", { name: "Game over" })).toBeVisible();
    await undo(page);
    await expect(seat(page, "Mei")).toHaveAccessibleName("Mei, 506, Dealer");
    await recordWin(page, "Lin", { from: null, tai: 4 });
  });

  const result = ["1Lin521+21", "2Ken515+15", "3Mei501+1", "4阿華463−37"];
  await expect(page.getByRole("list", { name: "Result" }).getByRole("listitem")).toHaveText(result);
  await expectSaved(page);
  await expectAccessible(page, "game-over");

  await test.step("a browser that has kept nothing finds the same after a restart", async () => {
    await server.restart();
    const [address, cookies] = [page.url(), await page.context().cookies()];
    const fresh = await newPage();
    await fresh.context().addCookies(cookies);
    await fresh.goto(address);
    await expect(fresh.getByRole("list", { name: "Result" }).getByRole("listitem")).toHaveText(result);
    await expect(lastHand(fresh)).toContainText("#19 Lin 4 tai, self-drawn");
    await expect(fresh.getByRole("button", { name: "Next game" })).toBeVisible();

    await fresh.goto(address.replace(/table\?.*/, "leaderboard"));
    await expect(fresh.getByRole("row").filter({ hasText: "Ken" })).toContainText("+15");
  });
});
