import { afterAll, beforeAll, expect, it } from "vitest";
import { describeWithPostgres } from "../../support/databases";
import { startPostgres } from "../../support/postgres";
import { TestServer } from "../../support/taizhang";
import { Visitor } from "../../support/visitor";

describeWithPostgres(
  "two servers that start at once on an empty Postgres",
  () => {
    let postgres: Awaited<ReturnType<typeof startPostgres>>;
    let one: TestServer;
    let two: TestServer;
    const health = () => Promise.all([one, two].map(async ({ url }) => (await fetch(`${url}/api/health`)).status));

    beforeAll(async () => {
      postgres = await startPostgres();
      const databaseUrl = postgres.url.replace("postgres@", "postgres:open-sesame@");
      [one, two] = [await TestServer.create({ databaseUrl }), await TestServer.create({ databaseUrl })];
      await Promise.all([one.start(), two.start()]);
    });
    afterAll(async () => {
      await Promise.all([one?.remove(), two?.remove()]);
      await postgres?.remove();
    });

    it("both serve, and print no password", async () => {
      expect(await health()).toEqual([200, 200]);
      expect(one.output).toContain("postgres://postgres:***@127.0.0.1");
      expect(one.output).not.toContain("open-sesame");
    });

    it("share a sign-in", async () => {
      const here = await new Visitor(one.url).signUp(two.setupPath, "Sample host");
      const there = new Visitor(two.url);
      expect((await there.send("GET", "/api/v1/clubs")).status).toBe(401);
      here.cookies.forEach((value, name) => there.cookies.set(name, value));
      expect(await there.call("GET", "/api/v1/clubs")).toEqual({ clubs: [] });
    });

    it("answer 503 while it is down, and recover by themselves", async () => {
      await postgres.stop("immediate");
      expect(await health()).toEqual([503, 503]);
      await postgres.start();
      await expect.poll(health).toEqual([200, 200]);
    });

    it("leave a third to say that the port is taken", async () => {
      expect(await one.run(["serve", "--host", "127.0.0.1", "--port", String(one.port)])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(`Port ${one.port} is taken`),
      });
    });
  },
  { ownServer: true },
);
