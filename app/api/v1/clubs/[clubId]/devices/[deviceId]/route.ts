import { removeDevice } from "@/lib/auth/members";
import { doneOrRefused } from "@/lib/http/answer";
import { clubRoute } from "@/lib/http/route";

export const DELETE = clubRoute(
  { summary: "Shut a device out of the club", role: "organiser", params: ["deviceId"] },
  async ({ database, clubId, params, language }) =>
    doneOrRefused(await removeDevice(database, clubId, params.deviceId), language),
);
