import { existsSync } from "node:fs";
import { chromium, type LaunchOptions } from "@playwright/test";
import { findProgram } from "./system";

/** From the setting, else PATH, else Playwright's own download, else where Chrome installs itself. */
export function findChromium() {
  const installed = [
    chromium.executablePath(),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ];
  return (
    process.env.CHROMIUM_PATH ||
    findProgram(["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]) ||
    installed.find(existsSync)
  );
}

export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    // A loopback address counts as secure, so a phone on plain http is played by another name for it.
    args: ["--host-resolver-rules=MAP table.lan 127.0.0.1", "--no-proxy-server", "--disable-gpu", "--disable-quic"],
  };
}
