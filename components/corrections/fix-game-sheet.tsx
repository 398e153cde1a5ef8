import { useState, type ReactNode } from "react";
import type { Live } from "@/components/live/use-live";
import { knownPlayers } from "@/components/new-game/known-players";
import { offeredRules, rulesToSend } from "@/components/new-game/offered-rules";
import { RoundsPicker } from "@/components/new-game/rounds-picker";
import { RulesPicker } from "@/components/new-game/rules-picker";
import type { TableSheetProps } from "@/components/table/at-table";
import { useNameOf } from "@/components/table/use-name-of";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/field";
import { useLanguage, useWords } from "@/components/ui/preferences";
import { Sheet } from "@/components/ui/sheet";
import { playerAt, SEAT_NUMBERS, seatWind, swapSeats, type Seats } from "@/lib/game/deal";
import { glossary } from "@/lib/i18n/glossary";
import { listOf } from "@/lib/i18n/grammar";
import { describeSetup } from "@/lib/i18n/rules-line";
import { scoreSheetWords } from "@/lib/i18n/score-sheet";
import type { RuleSet } from "@/lib/rules/rule-set";
import { ChangeSheet } from "./change-sheet";

export function FixGameSheet({ at, onClose }: TableSheetProps): ReactNode {
  const { live, game, habits } = at;
  const words = useWords(scoreSheetWords);
  const terms = useWords(glossary);
  const nameOf = useNameOf(live);
  const [seen] = useState(live.seq);
  const language = useLanguage();
  const [rules, setRules] = useState(game.rules);
  const [previewing, setPreviewing] = useState(false);
  const [rounds, setRounds] = useState(game.rounds);
  const [seats, setSeats] = useState(game.seats);
  const players = [...new Set([...game.seats, ...knownPlayers(live, habits).map(({ playerId }) => playerId)])];
  if (previewing) {
    const fixed = { gameId: game.id, seats: [...seats] as [...Seats], rules: rulesToSend(rules), rounds, seen };
    return (
      <ChangeSheet
        {...{ at, onClose }}
        title={words.fix}
        draftOf={(_, reason) => ({ type: "fix-game", ...fixed, reason })}
        onBack={() => setPreviewing(false)}
      >
        <p className="font-semibold">
          {describeSetup({ rules, rounds }, language)} · {listOf(seats.map(nameOf), language)}
        </p>
      </ChangeSheet>
    );
  }
  const next = (
    <Button variant="primary" size="large" onClick={() => setPreviewing(true)}>
      {words.next}
    </Button>
  );
  return (
    <Sheet title={words.fix} onClose={onClose} footer={next}>
      <p className="text-muted">{words.fixAdvice}</p>
      <div className="grid grid-cols-2 gap-2">
        {SEAT_NUMBERS.map((number) => (
          <Select
            key={number}
            label={`${terms.winds[seatWind(number, 0)]}${number === 0 ? ` · ${terms.dealer}` : ""}`}
            value={playerAt(seats, number)}
            onChange={(event) => setSeats(swapSeats(seats, playerAt(seats, number), event.target.value))}
          >
            {players.map((player) => (
              <option key={player} value={player}>
                {nameOf(player)}
              </option>
            ))}
          </Select>
        ))}
      </div>
      <FixedRules live={live} rules={rules} onChange={setRules}>
        <RoundsPicker value={rounds} onChange={setRounds} />
      </FixedRules>
    </Sheet>
  );
}

interface FixedRulesProps {
  readonly live: Live;
  readonly rules: RuleSet;
  readonly onChange: (rules: RuleSet) => void;
  readonly children: ReactNode;
}

/** The picker starts on its first offer, so that is whatever was chosen last when the form comes back into view. */
function FixedRules({ live, rules, onChange, children }: FixedRulesProps): ReactNode {
  const words = useWords(scoreSheetWords);
  const [offered] = useState(() => offeredRules(live, { name: words.theseRules, rules }));
  return <RulesPicker {...{ offered, onChange }}>{children}</RulesPicker>;
}
