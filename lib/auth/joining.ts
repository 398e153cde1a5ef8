import type { Role } from "@/lib/club/actor";
import { ok, refuse, type Result } from "@/lib/result";
import type { Database, Transaction } from "@/lib/store/database";
import type { DeadLink, Invitation } from "./invitations";
import { isAtLeast, toRole } from "./roles";

export type Standing = "in" | "waiting";

/** Runs a change to a club's members alone, so that two people cannot both find a name free. */
export function changeMembers<Value>(
  database: Database,
  clubId: string,
  change: (tx: Transaction) => Promise<Value>,
): Promise<Value> {
  return database.transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`members of ${clubId}`}, 0))`;
    return change(tx);
  });
}

/**
 * Lets an account in by a link, as the player whose name was tapped, if any. A link gives its own role and never that
 * of a name's other holder, and it takes away no role that the account already has.
 */
export function joinClub(
  database: Database,
  invitation: Invitation,
  accountId: string,
  playerId: string | null,
): Promise<Result<Standing, DeadLink>> {
  const { clubId } = invitation;
  return changeMembers(database, clubId, async (tx) => {
    const link = { where: { id: invitation.id } };
    const { count } =
      invitation.role === "organiser"
        ? await tx.invitation.deleteMany(link)
        : { count: await tx.invitation.count(link) };
    if (count === 0) return refuse({ code: "link-not-valid" });

    const where = { clubId_accountId: { clubId, accountId } };
    const before = await tx.membership.findUnique({ where });
    // What a viewer's link or a request gave is replaced. Anything else is the account's own.
    const held = before?.admitted && before.viewerLinkId === null ? toRole(before.role) : null;
    const role = held !== null && isAtLeast(held, invitation.role) ? held : invitation.role;
    const name =
      invitation.role === "viewer" || playerId === null ? {} : await claim(tx, clubId, accountId, role, playerId);
    const waiting = "wantedPlayerId" in name && name.wantedPlayerId !== null;
    const data = {
      role,
      wantedPlayerId: null,
      ...name,
      admitted: !waiting || held === role,
      viewerLinkId: held === null && role === "viewer" ? invitation.id : null,
    };
    await tx.membership.upsert({ where, create: { clubId, accountId, ...data }, update: data });
    return ok(data.admitted ? "in" : "waiting");
  });
}

/** A member says which player they are, or that they are none. */
export function choosePlayer(
  database: Database,
  clubId: string,
  member: { readonly accountId: string; readonly role: Role },
  playerId: string | null,
): Promise<Standing> {
  const { accountId, role } = member;
  return changeMembers(database, clubId, async (tx) => {
    const data =
      playerId === null ? { playerId, wantedPlayerId: null } : await claim(tx, clubId, accountId, role, playerId);
    await tx.membership.updateMany({ where: { clubId, accountId }, data });
    return data.wantedPlayerId === null ? "in" : "waiting";
  });
}

/** The players whose names somebody holds. */
export async function heldPlayerIds(prisma: Transaction, clubId: string, exceptAccountId = ""): Promise<Set<string>> {
  const where = { clubId, admitted: true, accountId: { not: exceptAccountId } };
  const rows = await prisma.membership.findMany({ where, select: { playerId: true } });
  return new Set(rows.flatMap((row) => row.playerId ?? []));
}

async function claim(
  tx: Transaction,
  clubId: string,
  accountId: string,
  role: Role,
  playerId: string,
): Promise<{ playerId?: string; wantedPlayerId: string | null }> {
  const holders = await tx.membership.findMany({ where: { clubId, playerId, admitted: true } });
  const isFree = holders.length === 0 || holders.some((holder) => holder.accountId === accountId);
  // An organiser would only be asking themselves.
  return isFree || role === "organiser" ? { playerId, wantedPlayerId: null } : { wantedPlayerId: playerId };
}
