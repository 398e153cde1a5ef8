import type { IncomingMessage, ServerResponse } from "node:http";
import { languageOf } from "@/lib/http/language";
import { PROBLEM_HEADERS, problemJson } from "@/lib/http/problem";
import { defineWords } from "@/lib/i18n/language";

const ROUTED_METHODS = ["GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE"];

const STATUSES = { malformed: 400, "method-not-allowed": 405 } as const;

const words = defineWords(
  {
    malformed: "The address has a broken %-escape. It may have been cut short.",
    "method-not-allowed": "This address does not take that method. OPTIONS lists those that it does.",
  },
  {
    malformed: "網址裡的 % 編碼不完整，可能被截斷了。",
    "method-not-allowed": "這個網址不接受這種請求方法。用 OPTIONS 可以列出它接受的方法。",
  },
);

/** Gives a problem to a request that reaches no route's code. True if it has been answered, and is not for Next. */
export function refuseUnroutable(request: IncomingMessage, response: ServerResponse): boolean {
  const [path = ""] = (request.url ?? "").split("?");
  const writeHead = response.writeHead.bind(response);

  function writeProblem(code: keyof typeof STATUSES): ServerResponse {
    const language = languageOf({ get: (name) => request.headers[name]?.toString() ?? null });
    const body = problemJson(STATUSES[code], code, words[language][code]);
    writeHead(STATUSES[code], { ...PROBLEM_HEADERS, "Content-Length": Buffer.byteLength(body) }).write(body);
    return response;
  }

  if (!isDecodable(path)) writeProblem("malformed").end();
  else if (!path.startsWith("/api/")) return false;
  else if (!ROUTED_METHODS.includes(request.method ?? "")) writeProblem("method-not-allowed").end();
  else {
    // Only Next knows which methods a route has. Its 405 is empty, and it has no hook to change that.
    response.writeHead = (...args: [number]) =>
      args[0] === 405 ? writeProblem("method-not-allowed") : writeHead(...args);
  }
  return response.writableEnded;
}

/** Next answers 500 to a path that it cannot decode. */
function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}
