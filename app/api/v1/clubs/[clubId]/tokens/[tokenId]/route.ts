import { revokeApiToken } from "@/lib/auth/api-tokens";
import { doneOrNotFound } from "@/lib/http/answer";
import { clubRoute } from "@/lib/http/route";

export const DELETE = clubRoute(
  { summary: "Revoke an API token", role: "organiser", params: ["tokenId"] },
  async ({ database, clubId, params, language }) =>
    doneOrNotFound(await revokeApiToken(database.prisma, clubId, params.tokenId), language),
);
