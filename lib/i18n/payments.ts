import { defineWords } from "./language";

/** A count and who pays what for it. Each sentence ends where its amount begins. */
export const paymentWords = defineWords(
  {
    pays: (payers: string, payees: string) => `${payers} pays ${payees}`,
    eachPays: (payers: string, payees: string) => `${payers} each pay ${payees}`,
    paysEach: (payers: string, payees: string) => `${payers} pays each of ${payees}`,
    kitty: "the kitty",
    house: "the house",
    takesKitty: (name: string) => `${name} takes the kitty of`,
    liable: "liable for all three",
    fromTable: (tai: string) => `for ${tai}`,
    halfFromTable: (tai: string) => `half the price of ${tai}`,
    reasons: { kong: "for a concealed kong", "house-fee": "as its fee" },
    nothing: "No coins change hands.",
    extra: "Dealer's extra",
    withExtra: (own: number, extra: number, total: string) => `${own} + ${extra} dealer's extra = ${total}`,
    capped: (tai: string) => `stops at ${tai}`,
    total: "The hand's count",
  },
  {
    pays: (payers, payees) => `${payers} 付給 ${payees}`,
    eachPays: (payers, payees) => `${payers} 各付給 ${payees}`,
    paysEach: (payers, payees) => `${payers} 賠 ${payees} 各`,
    kitty: "公積金",
    house: "東家",
    takesKitty: (name) => `${name} 拿走公積金`,
    liable: "包牌，一人付三家",
    fromTable: (tai) => tai,
    halfFromTable: (tai) => `${tai}的一半`,
    reasons: { kong: "暗槓", "house-fee": "東錢" },
    nothing: "沒有籌碼進出。",
    extra: "莊家、連莊台",
    withExtra: (own, extra, total) => `${own} + 莊家連莊 ${extra} = ${total}`,
    capped: (tai) => `上限 ${tai}`,
    total: "這手牌的台數",
  },
);
