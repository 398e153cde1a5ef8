// The table screen on a slow phone: how much JavaScript it loads, and how long a tap takes to show.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, expect, type CDPSession, type Locator } from "@playwright/test";
import { entryButton, entrySheet } from "@/tests/e2e/support/entry";
import { hostClub } from "@/tests/e2e/support/people";
import { PHONE } from "@/tests/e2e/support/screens";
import { expectSaved, lastHand, openTable, seat, startGame } from "@/tests/e2e/support/table";
import { TABLE_BUDGET_BYTES, weighScripts } from "@/tests/e2e/support/table-weight";
import { launchOptions } from "@/tests/support/chromium";
import { startServer } from "@/tests/support/taizhang";

const SLOWDOWN = 4;
const TARGET_MS = 100;
const HANDS_BEFORE = 15;
const REPEATS = Number(process.argv[2] ?? 20);
/** A person's pace, which also lets the sheet finish rising. */
const PAUSE_MS = 300;
/** How long the finger rests on the glass in a quick tap. */
const PRESS_MS = 50;

declare global {
  interface Window {
    tapToPaint: Promise<number>;
  }
}

/**
 * From the finger lifting until the frame that shows its effect has been drawn. The effect is the first change to the
 * page, or with `untilClosed` the sheet going, which waits for the entry to be stored.
 */
async function timeTap(screen: CDPSession, target: Locator, untilClosed = false): Promise<number> {
  const page = target.page();
  await sleep(PAUSE_MS);
  await page.evaluate(`void (window.tapToPaint = new Promise((resolve) => {
    addEventListener("pointerup", ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        if (${untilClosed} && document.querySelector("dialog")) return;
        observer.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    }, { once: true, capture: true });
  }))`);
  await expect(target).toBeEnabled();
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error("The target is not on the screen.");
  // Straight to the screen: a locator's own checks would run in the slowed page, during the time being taken.
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await sleep(PRESS_MS);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return page.evaluate(() => window.tapToPaint);
}

const server = await startServer();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ ...PHONE, locale: "en-US", baseURL: server.insecureUrl });
  const club = await hostClub(page, server, { playerId: "p1" });
  await startGame(club);
  for (let hand = 0; hand < HANDS_BEFORE; hand++) {
    const result = {
      kind: "win",
      from: "p2",
      winners: [{ player: "p1", tiles: "[123m] 456p 789s 555z 34s 99m +5s 2f" }],
    };
    await club.command({
      type: "record-hand",
      gameId: "g1",
      handId: `h${hand}`,
      after: hand ? `h${hand - 1}` : null,
      result,
    });
  }
  const weigh = weighScripts(page);
  await openTable(page, club);
  const { bytes } = await weigh();
  const screen = await page.context().newCDPSession(page);
  await screen.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  const times = new Map<string, number[]>();
  const time = async (name: string, target: Locator, untilClosed?: boolean) =>
    times.set(name, [...(times.get(name) ?? []), await timeTap(screen, target, untilClosed)]);
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    await time("the winner (opens the entry)", seat(page, "Ken"));
    await time("who dealt in", entryButton(page, "Lin"));
    await time("the tile keyboard opens", entrySheet(page).getByRole("radio", { name: "Tiles" }));
    await time(
      "a tile",
      entrySheet(page)
        .getByRole("button", { name: /of bamboo/ })
        .last(),
    );
    await timeTap(screen, entrySheet(page).getByRole("radio", { name: "Count" }));
    await time("the count", entryButton(page, "3 tai"));
    await time("Save (until the new balances show)", entryButton(page, "Save"), true);
    await expectSaved(page);
    await time("Undo", lastHand(page).getByRole("button", { name: "Undo", exact: true }));
    await expect(lastHand(page)).toContainText(`#${HANDS_BEFORE} Mei`);
    await expectSaved(page);
  }

  console.log(
    `The table route: ${(bytes / 1000).toFixed(1)} kB of gzipped JavaScript (target ${TABLE_BUDGET_BYTES / 1000}).\n`,
  );
  console.log(
    `| tap to paint, CPU slowed ${SLOWDOWN} times, ${REPEATS} taps (target ${TARGET_MS} ms) | median ms | first ms | slowest ms |`,
  );
  console.log("|---|--:|--:|--:|");
  for (const [name, taken] of times) {
    const sorted = taken.toSorted((a, b) => a - b);
    const figures = [sorted[sorted.length >> 1], taken[0], sorted.at(-1)].map((ms) => ms?.toFixed(0));
    console.log(`| ${name} | ${figures.join(" | ")} |`);
  }
} finally {
  await browser.close();
  await server.remove();
}
