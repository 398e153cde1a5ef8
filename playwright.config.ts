import { defineConfig } from "@playwright/test";
import { PHONE } from "./tests/e2e/support/screens";
import { launchOptions } from "./tests/support/chromium";

// The servers inherit this. Outside UTC, code that confuses the two kinds of time fails.
process.env.TZ = "America/Los_Angeles";

export default defineConfig({
  testDir: "tests/e2e",
  testMatch: "**/*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    ...PHONE,
    locale: "en-US",
    timezoneId: "Asia/Taipei",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: launchOptions(),
  },
});
