import { STATUS_CODES } from "node:http";

/** An error as RFC 9457 has it. Programs rely on `code`; `detail` is for people, in their language. */
export function problem(status: number, code: string, detail: string, extra: object = {}): Response {
  return Response.json(
    { ...extra, status, code, title: STATUS_CODES[status], detail },
    { status, headers: { "Content-Type": "application/problem+json", "Cache-Control": "no-store" } },
  );
}
