import * as z from "zod/mini";
import type { Role } from "@/lib/club/actor";

const RANKS: Readonly<Record<Role, number>> = { viewer: 0, player: 1, organiser: 2 };

export const RoleSchema = z.enum(["organiser", "player", "viewer"]);

export function isAtLeast(role: Role, least: Role): boolean {
  return RANKS[role] >= RANKS[least];
}

/** Reads a stored role. A check constraint keeps anything else out of the database. */
export function toRole(stored: string): Role {
  return RoleSchema.parse(stored);
}
