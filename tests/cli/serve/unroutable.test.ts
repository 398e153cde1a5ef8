import { afterAll, beforeAll, expect, it } from "vitest";
import { startServer, type TestServer } from "../../support/taizhang";

let server: TestServer;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.remove());

it.each([
  ["DELETE", "/api/health", 405, "method-not-allowed"],
  ["GET", "/api/v1/clubs/any/commands", 405, "method-not-allowed"],
  ["PROPFIND", "/api/health", 405, "method-not-allowed"],
  ["GET", "/api/v1/clubs/%E5/me", 400, "malformed"],
])("answers %s %s with a problem, in the caller's language", async (method, path, status, code) => {
  const response = await fetch(server.url + path, { method, headers: { "Accept-Language": "zh-TW" } });
  expect([response.status, response.headers.get("content-type")]).toEqual([status, "application/problem+json"]);
  expect(await response.json()).toMatchObject({ status, code, detail: expect.stringContaining("網址") });
});

it("leaves HEAD and OPTIONS to Next", async () => {
  const ask = (method: string, path: string) => fetch(server.url + path, { method });
  expect((await ask("HEAD", "/api/health")).status).toBe(200);
  expect((await ask("HEAD", "/api/v1/join")).status).toBe(405);
  expect((await ask("OPTIONS", "/api/v1/join")).headers.get("allow")).toBe("OPTIONS, POST");
});
