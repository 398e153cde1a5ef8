import { stale } from "@/lib/game/unseen";
import { ok, refuse, type Result } from "@/lib/result";
import type { Book } from "./book";
import type { Debt, Night, NightEventBody } from "./night";
import type { NightCommand } from "./night-commands";
import type { Refusal } from "./refusal";
import { gamesOfNight, openDebts, outstanding, resultOfNight } from "./settling";

type Decision = Result<NightEventBody, Refusal>;

export function decideNight(book: Book, command: NightCommand): Decision {
  const night = book.nights.get(command.night);
  if (!night || night.gameIds.length === 0) return refuse({ code: "unknown-night", id: command.night });
  const result = resultOfNight(gamesOfNight(book, night));

  switch (command.type) {
    case "close-night": {
      if (night.closed) return refuse({ code: "night-closed" });
      const houseTaker = command.houseTaker ?? null;
      if (houseTaker !== null && !book.club.players.includes(houseTaker))
        return refuse({ code: "unknown-player", id: houseTaker });
      return ok({
        type: "night-closed",
        night: night.date,
        houseTaker,
        unpaid: openDebts({ ...night, houseTaker }, result),
      });
    }
    case "reopen-night":
      return night.closed ? ok({ type: "night-reopened", night: night.date }) : refuse({ code: "night-open" });
    case "mark-paid":
      return night.closed
        ? markPaid(night, openDebts(night, result), command.payments)
        : refuse({ code: "night-open" });
    case "settle-player": {
      const { player, coins } = command;
      if (night.closed) return refuse({ code: "night-closed" });
      if (player === command.with) return refuse({ code: "named-twice", player });
      if (!result.has(command.with)) return refuse({ code: "not-seated", player: command.with });
      if (coins === 0 || outstanding(night, result).get(player) !== coins) return stale(undefined);
      const payment =
        coins < 0 ? { from: player, to: command.with, coins: -coins } : { from: command.with, to: player, coins };
      return ok({ type: "payments-made", night: night.date, payments: [payment], unpaid: [] });
    }
    case "void-payment": {
      const payment = night.payments.find(({ id }) => id === command.paymentId);
      if (!payment) return stale(undefined);
      const { id, paid, ...debt } = payment;
      const unpaid = night.closed ? [...openDebts(night, result), debt] : [];
      return ok({ type: "payment-voided", night: night.date, paymentId: id, unpaid });
    }
  }
}

function markPaid(night: Night, open: readonly Debt[], ticked: readonly Debt[]): Decision {
  const unpaid = [...open];
  const payments: Debt[] = [];
  for (const { from, to, coins, remainder } of ticked) {
    const index = unpaid.findIndex(
      (debt) => debt.from === from && debt.to === to && debt.coins === coins && debt.remainder === remainder,
    );
    if (index < 0) return stale(night.payments.findLast((each) => each.from === from && each.to === to)?.paid);
    payments.push(...unpaid.splice(index, 1));
  }
  return ok({ type: "payments-made", night: night.date, payments, unpaid });
}
