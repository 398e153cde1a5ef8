import { isKnownEvent } from "@/lib/club/events";
import { sameCursor, SNAPSHOT_FORMAT, type Snapshot, type StreamMessage } from "@/lib/club/snapshot";
import type { Problem } from "./api";
import { leavesGaps } from "./confirmed";
import { gamesWanted } from "./games-wanted";
import type { Keeper } from "./keeper";
import { withEvents, withoutEntries, withParked, withSnapshot, type OutboxEntry } from "./kept";
import { meansWait } from "./plan";
import type { Ports } from "./ports";
import { connectionAfter, isRedundant, retryDelay, SILENCE_MS } from "./problems";
import type { Connection } from "./view";

/** How long an accepted entry's event may take to come by the stream, before a snapshot is read instead. */
const ECHO_MS = 1_000;
/** An entry on which the server itself fails this often is parked, so that it holds up nothing else. */
const SERVER_FAULTS = 3;

/** What the courier needs of the client that it works for. */
export interface Desk {
  readonly keeper: Keeper;
  /** The entry to send now. */
  next(): OutboxEntry | undefined;
  onSnapshot(snapshot: Snapshot): void;
  onStatus(): void;
}

/** Does all the talking to the server, one request at a time. It sends only from a book that it has just checked. */
export class Courier {
  connection: Connection = "connecting";
  outdated = false;
  private running = true;
  private visible = true;
  /** Whether the server's history has been checked since anything last went wrong. */
  private checked = false;
  /** Rises whenever the check lapses, so that an answer already on its way does not count as the next one. */
  private lapses = 0;
  private hurried = false;
  private failures = 0;
  private faults = { commandId: "", count: 0 };
  private closeStream: (() => void) | undefined;
  private waker: (() => void) | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly ports: Pick<Ports, "network" | "clock">,
  ) {}

  async run(): Promise<void> {
    while (this.running && !this.outdated) {
      const next = this.desk.next();
      if (!this.checked && (this.visible || next)) await this.connect();
      else if (next) await this.deliver(next);
      else await this.until(() => this.desk.next() !== undefined || (this.visible && !this.checked));
    }
    this.drop();
  }

  stop(): void {
    this.running = false;
    this.drop();
  }

  /** Call when the record has changed. */
  wake(): void {
    this.waker?.();
  }

  /** Cuts short the pause before the next attempt. */
  hurry(): void {
    this.hurried = true;
    this.wake();
  }

  /** A hidden tab still sends, but has no stream: a browser allows a host only six connections. */
  reconnect(visible = this.visible): void {
    this.visible = visible;
    this.drop();
    this.hurry();
  }

  markOutdated(): void {
    this.outdated = true;
    this.drop();
    this.desk.onStatus();
  }

  private async connect(): Promise<void> {
    if (this.failures > 0) await this.until(() => this.hurried, retryDelay(this.failures));
    this.hurried = false;
    if (this.running) await this.check();
  }

  /** Reads a snapshot, and opens a new stream from it. */
  private async check(): Promise<boolean> {
    const { keeper } = this.desk;
    const { network } = this.ports;
    this.drop();
    const { lapses } = this;
    // Events that the old stream brought are applied first.
    const asked = await keeper.update((kept) => kept);
    const from = asked.snapshot.cursor;
    let answer = await network.snapshot(from, gamesWanted(asked, asked.lost));
    if (answer.ok && !answer.value.follows) {
      answer = await network.snapshot(from, gamesWanted(asked, [...asked.lost, asked.snapshot]));
    }
    if (!this.running) return false;
    if (!answer.ok) return this.fail(connectionAfter(answer.refusal) ?? "offline");
    const { snapshot, follows } = answer.value;
    if (snapshot.format !== SNAPSHOT_FORMAT) {
      this.markOutdated();
      return false;
    }

    const kept = await keeper.update((now) => {
      const { cursor, format } = now.snapshot;
      // Another tab may have moved the record on meanwhile.
      const usable =
        sameCursor(cursor, from) || (follows && from.seq < cursor.seq && cursor.seq <= snapshot.cursor.seq);
      return usable && format === SNAPSHOT_FORMAT ? withSnapshot(now, snapshot, follows) : now;
    });
    if (kept.snapshot !== snapshot || lapses !== this.lapses) return false;
    this.checked = true;
    this.desk.onSnapshot(snapshot);
    this.report("live");
    if (this.visible) this.listen(snapshot);
    return true;
  }

  private listen({ cursor }: Snapshot): void {
    const { network, clock } = this.ports;
    const lost = (): void => void this.fail("connecting");
    let cancelWatch = clock.after(SILENCE_MS, lost);
    const hear = (message: StreamMessage): void => {
      cancelWatch();
      cancelWatch = clock.after(SILENCE_MS, lost);
      if (message.type === "resync") return lost();
      if (!this.desk.next()) this.failures = 0;
      if (message.type === "events") void this.take(message);
    };
    const close = network.stream(cursor, hear, lost);
    this.closeStream = () => {
      cancelWatch();
      close();
    };
  }

  private async take(message: StreamMessage & { type: "events" }): Promise<void> {
    const { events } = message;
    const { snapshot } = await this.desk.keeper.update((kept) =>
      kept.snapshot.format === SNAPSHOT_FORMAT ? withEvents(kept, message) : kept,
    );
    if (!events.every(isKnownEvent)) this.markOutdated();
    else if (events.some(({ seq }) => seq > snapshot.cursor.seq) || leavesGaps(snapshot, events)) this.reconnect();
  }

  private async deliver(entry: OutboxEntry): Promise<void> {
    const { keeper } = this.desk;
    const { id } = entry.command;
    const answer = await this.ports.network.send(entry.command);
    if (!this.running) return;
    if (!answer.ok) return this.refused(entry, answer.refusal);

    this.failures = 0;
    // The next entry is planned on a book that has this one's real outcome.
    const landed = (): boolean => keeper.kept.snapshot.cursor.seq >= answer.value.seq;
    await this.until(() => landed() || !this.closeStream, ECHO_MS);
    if (!landed()) return this.drop();
    if (keeper.kept.outbox.some(({ command }) => command.id === id)) {
      await keeper.update((kept) => withoutEntries(kept, [id]));
    }
  }

  private async refused(entry: OutboxEntry, problem: Problem): Promise<void> {
    const { id } = entry.command;
    if (problem.status === 500)
      this.faults = { commandId: id, count: this.faults.commandId === id ? this.faults.count + 1 : 1 };
    const connection = connectionAfter(problem);
    if (connection && !(problem.status === 500 && this.faults.count >= SERVER_FAULTS))
      return void this.fail(connection);

    // The cause may be news to this phone: a hold, or a restore. The entry then waits, and is not parked.
    if (!(await this.check()) || JSON.stringify(this.desk.next()?.command) !== JSON.stringify(entry.command)) return;
    if (meansWait(problem)) return void this.fail("connecting");
    await this.desk.keeper.update((kept) =>
      isRedundant(entry, problem) ? withoutEntries(kept, [id]) : withParked(kept, id, problem),
    );
  }

  private fail(connection: Connection): false {
    this.failures++;
    this.drop();
    this.report(connection);
    return false;
  }

  private drop(): void {
    this.closeStream?.();
    this.closeStream = undefined;
    this.checked = false;
    this.lapses++;
    this.wake();
  }

  private report(connection: Connection): void {
    if (this.connection === connection) return;
    this.connection = connection;
    this.desk.onStatus();
  }

  private until(done: () => boolean, ms?: number): Promise<void> {
    return new Promise((resolve) => {
      const finish = (): void => {
        cancel?.();
        this.waker = undefined;
        resolve();
      };
      const cancel = ms === undefined ? undefined : this.ports.clock.after(ms, finish);
      this.waker = () => (done() || !this.running || this.outdated) && finish();
      this.waker();
    });
  }
}
