// Writes the declarations of `taizhang/core` beside its bundle. Only a package needs them, so a build leaves them out.
import { cpSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import ts from "typescript";
import { ROOT } from "../shell.mjs";

const outDir = join(ROOT, "dist/core");
const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
const program = ts.createProgram([join(ROOT, "lib/core.ts")], {
  ...ts.parseJsonConfigFileContent(config, ts.sys, ROOT).options,
  noEmit: false,
  incremental: false,
  declaration: true,
  emitDeclarationOnly: true,
  types: [],
  rootDir: join(ROOT, "lib"),
  outDir,
});

/** Whoever installs the package knows no `@/`, and under Node's rules needs each file's extension. */
function portable(specifier, file) {
  if (!specifier.startsWith("@/lib/")) return `${specifier}.js`;
  const target = join(outDir, specifier.slice("@/lib/".length));
  return `./${relative(dirname(file), target).replaceAll(sep, "/")}.js`;
}

const { diagnostics } = program.emit(undefined, (file, text) => {
  mkdirSync(dirname(file), { recursive: true });
  const imports = /(?<=(?:from |import\()")(?:@\/lib|\.\.?)\/[^"]+/g;
  writeFileSync(
    file,
    text.replace(imports, (specifier) => portable(specifier, file)),
  );
});
if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));

// The commands' types are inferred from their schemas. Zod's code is in the bundle, and its types go here.
cpSync(join(ROOT, "node_modules/zod"), join(outDir, "node_modules/zod"), {
  recursive: true,
  filter: (path) => statSync(path).isDirectory() || /(\.d\.cts|package\.json|LICENSE)$/.test(path),
});
