import { afterEach, expect, it, vi } from "vitest";
import { POST } from "@/app/api/bare-insert/route";
import { describeOn } from "../support/databases";

describeOn("server", "the benchmark's bare route", (suite) => {
  afterEach(() => vi.unstubAllEnvs());

  it("is no route until the setting turns it on", async () => {
    const { prisma } = suite.database;
    const post = async () => (await POST(new Request("http://localhost/api/bare-insert", { method: "POST" }))).status;
    await prisma.$executeRaw`CREATE TABLE bare_inserts (id serial PRIMARY KEY)`;
    expect(await post()).toBe(404);
    vi.stubEnv("TAIZHANG_BENCHMARK", "1");
    expect(await post()).toBe(200);
    expect(await prisma.$queryRaw`SELECT id FROM bare_inserts`).toEqual([{ id: 1 }]);
  });
});
