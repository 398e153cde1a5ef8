import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../shell.mjs";

/** The command line needs these, and they cannot be bundled, since they find files of their own at run time. */
const WHOLE_PACKAGES = ["@electric-sql/pglite", "fs-native-extensions"];
const NEVER_LOADED = /\.(map|d\.[cm]?ts|tar\.gz|bare)$|[\\/]prebuilds[\\/](android|ios)/;

/** Copies Next's standalone output, with no symbolic link left, since a package cannot hold one. */
export function copyWebApp(dist) {
  const standalone = join(ROOT, ".next/standalone");
  const links = join(standalone, ".next/node_modules");
  const copy = (from, to, filter) => cpSync(from, join(dist, to), { recursive: true, dereference: true, filter });

  copy(join(standalone, ".next"), ".next", (path) => path !== links);
  copy(join(standalone, "node_modules"), "node_modules", (path) => !NEVER_LOADED.test(path));
  for (const path of [".next/static", "prisma/migrations", "public"]) {
    if (existsSync(join(ROOT, path))) copy(join(ROOT, path), path, (file) => !file.endsWith("table-in-development"));
  }
  for (const name of WHOLE_PACKAGES.flatMap(withDependencies)) {
    copy(join(ROOT, "node_modules", name), join("node_modules", name), (path) => !NEVER_LOADED.test(path));
  }
  if (existsSync(links)) useRealNames(links, join(dist, ".next/server"));
  writeFileSync(join(dist, "package.json"), '{ "type": "module" }\n');
}

function withDependencies(name) {
  const manifest = join(ROOT, "node_modules", name, "package.json");
  // One that is not at the top lies within the package that needs it, and is copied with that.
  if (!existsSync(manifest)) return [];
  const { dependencies = {} } = JSON.parse(readFileSync(manifest, "utf8"));
  return [name, ...Object.keys(dependencies).flatMap(withDependencies)];
}

/** Turbopack loads `pg` through a link named like `pg-587764f78a6c7a9c`. Copying the link would load it twice. */
function useRealNames(links, server) {
  const aliases = readdirSync(links).flatMap((name) =>
    name.startsWith("@") ? readdirSync(join(links, name)).map((inner) => `${name}/${inner}`) : [name],
  );
  for (const path of readdirSync(server, { recursive: true })) {
    if (!path.endsWith(".js")) continue;
    const file = join(server, path);
    const code = readFileSync(file, "utf8");
    const renamed = aliases.reduce((text, alias) => text.replaceAll(alias, alias.replace(/-[0-9a-f]+$/, "")), code);
    if (renamed !== code) writeFileSync(file, renamed);
  }
}
