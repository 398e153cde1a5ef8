import { test as base, type BrowserContext, type BrowserContextOptions, type Page } from "@playwright/test";
import { type ServerOptions, startServer, type TestServer } from "../../support/taizhang";

export { expect } from "@playwright/test";
export { LAPTOP, PHONE } from "./screens";

interface Fixtures {
  serverOptions: ServerOptions;
  /** Whether pages open on table.lan, as a phone's do, and not on the loopback address. */
  insecure: boolean;
  /** The production server on a new database, for this test alone. */
  server: TestServer;
  /** Another person's browser, with cookies and storage of its own. */
  newPage: (options?: BrowserContextOptions) => Promise<Page>;
}

const LINES_SHOWN_ON_FAILURE = 40;

export const test = base.extend<Fixtures>({
  serverOptions: [{}, { option: true }],
  insecure: [false, { option: true }],

  server: [
    async ({ serverOptions }, provide, testInfo) => {
      const server = await startServer(serverOptions);
      await provide(server);
      if (testInfo.status !== testInfo.expectedStatus) {
        const notable = server.output.split("\n").filter((line) => !/"status":[23]\d\d/.test(line));
        console.error(`The server said:\n${notable.slice(-LINES_SHOWN_ON_FAILURE).join("\n")}`);
      }
      await server.remove();
    },
    { timeout: 120_000 },
  ],

  baseURL: ({ server, insecure }, provide) => provide(insecure ? server.insecureUrl : server.url),

  newPage: async ({ browser, baseURL }, provide) => {
    const contexts: BrowserContext[] = [];
    await provide(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
