import { expect, it, onTestFinished } from "vitest";
import { TestServer } from "../support/taizhang";

it("takes an empty TAIZHANG_URL or PORT for none", async () => {
  const server = await TestServer.create({ env: { TAIZHANG_URL: "", PORT: "" } });
  onTestFinished(() => server.remove());
  expect((await server.run(["invite"])).stdout).toMatch(/^http:\/\/localhost:3000\/setup\?token=\w+\n$/);
});
