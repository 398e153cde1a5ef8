import { cashOf, decimalsOf } from "@/lib/club/cash";
import type { CoinValue } from "@/lib/club/club";
import { HOUSE } from "@/lib/game/price-hand";
import { glossary } from "./glossary";
import { counted } from "./grammar";
import { defineWords, LOCALES, type Language } from "./language";
import { playerName } from "./player-name";

export const nightWords = defineWords(
  {
    nights: "Nights",
    noNights: "No nights yet",
    noNightsAdvice: "A night begins with its first game.",
    startGame: "Start a game",
    earlier: "Earlier nights",
    games: (count: number) => counted(count, "game"),
    players: (count: number) => counted(count, "player"),
    hands: (count: number) => counted(count, "hand"),
    status: { open: "Open", unpaid: "Unpaid", settled: "Settled" },
    result: "The night’s result",
    gamesTitle: "Games",
    gameNumber: (number: number) => `Game ${number}`,
    inPlay: "In play",
    disputed: "Disputed",
    held: "Held",
    close: "Close the night",
    closeAdvice: "This works out who pays whom. Afterwards only an organiser can correct a hand.",
    closeAndSettle: "Close and settle up",
    stillOpen: "Still open",
    unfinished: (game: number) => `Game ${game} is not finished`,
    disputes: (game: number, count: number) => `Game ${game} has ${counted(count, "open dispute")}`,
    heldIn: (game: number) => `Game ${game} has a held entry, which is not counted`,
    endGames: "End the unfinished games",
    endGamesHint: "Their hands so far count either way.",
    houseTaker: (coins: string) => `Who takes the house’s fees (${coins})?`,
    choose: "Choose…",
    notAPlayer: "The house (none of the players)",
    reopen: "Reopen the night",
    settleUp: "Settle up",
    paidEarly: "Paid so far",
    pays: (from: string, to: string) => `${from} pays ${to}`,
    remainder: "Remainder, after a correction",
    markAll: "Mark all as paid",
    tickHint: "Or tick them one by one. What stays unpaid carries over.",
    allPaid: "All paid. Nobody owes anything for this night.",
    feesTo: (name: string) => `${name} takes the house’s fees.`,
    paid: "paid",
    leaveEarly: "Someone is leaving early",
    whoLeaves: "Who is leaving?",
    settlesWith: "Settles with",
    leaveAdvice: "One payment clears them. The others square it among themselves at the end.",
    even: (name: string) => `${name} is even, and has nothing to settle.`,
    markPaid: "Mark as paid",
    owing: "Who owes whom",
    owingAdvice: "What is unpaid from closed nights, netted for each pair.",
    owes: (from: string, to: string) => `${from} owes ${to}`,
    cancelOut: (a: string, b: string) => `${a} and ${b} are even`,
    nobodyOwes: "Nobody owes anything",
    nobodyOwesAdvice: "When a night is closed, whatever is not marked as paid shows here.",
  },
  {
    nights: "牌聚",
    noNights: "還沒有牌聚",
    noNightsAdvice: "開了第一將，牌聚就開始了。",
    startGame: "開一將",
    earlier: "更早的牌聚",
    games: (count) => `${count} 將`,
    players: (count) => `${count} 人`,
    hands: (count) => `${count} 局`,
    status: { open: "未收工", unpaid: "未付清", settled: "已結清" },
    result: "當晚輸贏",
    gamesTitle: "各將",
    gameNumber: (number) => `第 ${number} 將`,
    inPlay: "進行中",
    disputed: "有異議",
    held: "待確認",
    close: "收工",
    closeAdvice: "收工後會算出誰該付誰，之後只有主辦人能更正。",
    closeAndSettle: "收工並結算",
    stillOpen: "還沒了結",
    unfinished: (game) => `第 ${game} 將還沒打完`,
    disputes: (game, count) => `第 ${game} 將有 ${count} 個異議還沒裁定`,
    heldIn: (game) => `第 ${game} 將有待確認的紀錄，還沒算進去`,
    endGames: "一併結束還沒打完的",
    endGamesHint: "已經打的每一局都照算。",
    houseTaker: (coins) => `東錢（${coins}）歸誰？`,
    choose: "請選擇…",
    notAPlayer: "東家（不是在場的玩家）",
    reopen: "取消收工",
    settleUp: "結算",
    paidEarly: "已先付",
    pays: (from, to) => `${from} 付給 ${to}`,
    remainder: "更正後的差額",
    markAll: "全部付清",
    tickHint: "也可以一筆一筆勾。沒付的會記在「誰欠誰」。",
    allPaid: "都付清了，這一晚沒有人欠帳。",
    feesTo: (name) => `東錢歸 ${name}。`,
    paid: "已付",
    leaveEarly: "有人要先走",
    whoLeaves: "誰要先走？",
    settlesWith: "跟誰結",
    leaveAdvice: "付一筆就兩清，其他人收工時再互相找補。",
    even: (name) => `${name} 沒輸沒贏，不用結算。`,
    markPaid: "記為已付",
    owing: "誰欠誰",
    owingAdvice: "已收工的牌聚裡還沒付的帳，兩人之間已互相抵銷。",
    owes: (from, to) => `${from} 欠 ${to}`,
    cancelOut: (a, b) => `${a} 和 ${b} 剛好抵銷`,
    nobodyOwes: "沒有人欠帳",
    nobodyOwesAdvice: "收工後還沒勾成已付的帳，會列在這裡。",
  },
);

export function partyName(names: ReadonlyMap<string, string>, party: string, language: Language): string {
  return party === HOUSE ? glossary[language].house : playerName(names, party, language);
}

/** `cash` is in the currency's smallest unit. */
export function formatCash(cash: number, currency: string, language: Language): string {
  const digits = decimalsOf(currency);
  const style = { style: "currency", currency, minimumFractionDigits: digits, maximumFractionDigits: digits } as const;
  return (cash / 10 ** digits).toLocaleString(LOCALES[language], style);
}

export function formatWorth(coins: number, value: CoinValue | null, language: Language): string | undefined {
  return value ? formatCash(cashOf(coins, value), value.currency, language) : undefined;
}
