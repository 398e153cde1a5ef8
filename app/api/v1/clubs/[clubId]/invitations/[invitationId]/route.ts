import { revokeInvitation } from "@/lib/auth/invitations";
import { doneOrNotFound } from "@/lib/http/answer";
import { clubRoute } from "@/lib/http/route";

export const DELETE = clubRoute(
  {
    summary: "Revoke a link, and with a viewer link the access that it gave",
    role: "organiser",
    params: ["invitationId"],
  },
  async ({ database, clubId, params, language }) =>
    doneOrNotFound(await revokeInvitation(database.prisma, clubId, params.invitationId), language),
);
