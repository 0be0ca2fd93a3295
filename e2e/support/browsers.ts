import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const CHROME_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function run(command: string, ...parameters: string[]): boolean {
  return spawnSync(command, parameters, { stdio: "inherit" }).status === 0;
}

function installWithApt(name: string): void {
  if (!findOnPath(["apt-get"])) return;
  const apt = (...parameters: string[]): boolean =>
    process.getuid?.() === 0 ? run("apt-get", ...parameters) : run("sudo", "-n", "apt-get", ...parameters);
  if (apt("update")) apt("install", "--yes", "--no-install-recommends", name);
}

function fromSetting(name: string): string | undefined {
  const path = process.env[name];
  if (path && !existsSync(path)) throw new Error(`${name} is set to ${path}, and there is no such file.`);
  return path || undefined;
}

/** The Chrome or Chromium in CHROME_PATH or on PATH. With none, one is installed. */
export function findChromium(): string {
  const find = (): string | undefined =>
    findOnPath(CHROME_NAMES) ?? [chromium.executablePath()].find(existsSync);
  let path = fromSetting("CHROME_PATH") ?? find();
  if (!path) {
    installWithApt("chromium");
    if (!find()) run(process.execPath, "node_modules/@playwright/test/cli.js", "install", "chromium");
    path = find();
  }
  if (!path)
    throw new Error("No Chrome or Chromium was found or could be installed. Set CHROME_PATH to one.");
  return path;
}

/** The Firefox in FIREFOX_PATH or on PATH. With none, Debian's is installed. */
export function findFirefox(): string {
  const find = (): string | undefined =>
    fromSetting("FIREFOX_PATH") ?? findOnPath(["firefox-esr", "firefox"]);
  if (!find()) installWithApt("firefox-esr");
  const path = find();
  if (!path) throw new Error("No Firefox was found or could be installed. Set FIREFOX_PATH to one.");
  return path;
}
