import { signOutDevice } from "@/lib/auth/devices";
import { doneOrNotFound } from "@/lib/http/answer";
import { accountRoute } from "@/lib/http/route";

export const DELETE = accountRoute(
  { summary: "Sign one of your own devices out", params: ["deviceId"] },
  async ({ database, account, params, language }) =>
    doneOrNotFound(await signOutDevice(database.prisma, account.id, params.deviceId), language),
);
