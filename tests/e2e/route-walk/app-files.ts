import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const APP = fileURLToPath(new URL("../../../app", import.meta.url));

/** A page, though a route handler serves it. */
const TABLE = join("clubs", "[clubId]", "table", "route.ts");

/** Both answer 404, the second unless a benchmark turns it on. */
const NO_ROUTES = ["/api/[...unknown]", "/api/bare-insert"];

/** The app's route or page files, each with the path that it serves. */
export function appFiles(kind: "route" | "page") {
  return readdirSync(APP, { recursive: true, encoding: "utf8" })
    .filter((file) => (file === TABLE ? "page" : basename(file).replace(/\.[jt]sx?$/, "")) === kind)
    .map((file) => ({
      // A folder in brackets is a group, and no part of the path.
      path: `/${dirname(file)
        .split(sep)
        .filter((folder) => !/^(\.|\(.*\))$/.test(folder))
        .join("/")}`,
      source: readFileSync(join(APP, file), "utf8"),
    }));
}

/** Such as "GET /api/health": read from the files, so that a route which skips the wrappers is found too. */
export function routesInFiles() {
  const exported = /(?:export (?:const|(?:async )?function) |[{,]\s*(?:\w+ as )?)(GET|HEAD|POST|PUT|PATCH|DELETE)\b/g;
  return appFiles("route")
    .filter(({ path }) => !NO_ROUTES.includes(path))
    .flatMap(({ path, source }) => {
      const methods = [...source.matchAll(exported)].map(([, method]) => method);
      return (methods.length > 0 ? methods : ["?"]).map((method) => `${method} ${path}`);
    });
}
