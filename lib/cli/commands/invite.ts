import type { Command } from "commander";
import { createInvitation } from "@/lib/auth/invitations";
import { firstAccountLink, newClubLink } from "@/lib/auth/sign-up-links";
import { Failure } from "@/lib/host/failure";
import type { Database } from "@/lib/store/database";
import { readClubNames } from "@/lib/store/texts";
import { dataOption, withDatabase, type DataOptions } from "../with-database";

const CLUBS_SHOWN = 20;

interface InviteOptions extends DataOptions {
  readonly club?: string;
}

export function register(program: Command): void {
  program
    .command("invite")
    .description("print a one-time link to start a club, or to become the organiser of one")
    .option("--club <id>", "the club to enter as an organiser, such as one that was just restored")
    .addOption(dataOption())
    .action((options: InviteOptions) =>
      withDatabase(options, async (database) => {
        const { prisma } = database;
        const path =
          options.club === undefined
            ? ((await firstAccountLink(prisma)) ?? (await newClubLink(prisma)))
            : await organiserLink(database, options.club);
        const origin = process.env.TAIZHANG_URL ?? `http://localhost:${process.env.PORT ?? 3000}`;
        console.error("Open this while the server is running. It works once, at any of the server's addresses.");
        console.log(new URL(path, origin).href);
      }),
    );
}

async function organiserLink({ prisma }: Database, clubId: string): Promise<string> {
  if ((await prisma.club.count({ where: { id: clubId } })) > 0) {
    return (await createInvitation(prisma, clubId, "organiser")).path;
  }
  const clubs = await prisma.club.findMany({ select: { id: true }, take: CLUBS_SHOWN });
  const names = await readClubNames(
    prisma,
    clubs.map((club) => club.id),
  );
  const known = clubs.map(({ id }) => `\n  ${id}  ${JSON.stringify(names.get(id) ?? "")}`).join("");
  throw new Failure("no-club", `No club has the id ${JSON.stringify(clubId)}.${known && ` There are:${known}`}`);
}
