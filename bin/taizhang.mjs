#!/usr/bin/env node
const program = new URL("../dist/cli/main.js", import.meta.url).href;

try {
  await import(program);
} catch (error) {
  if (error?.code !== "ERR_MODULE_NOT_FOUND" || error.url !== program) throw error;
  console.error("Taizhang is not built yet. In its folder, run: npm ci && npm run build");
  process.exitCode = 1;
}
