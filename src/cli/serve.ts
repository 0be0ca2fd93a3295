import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
};

/** Serves the files that a folder holds now, and no others, to this computer alone. Gives the address. */
export async function serve(folder: string, port: number): Promise<string> {
  const files = new Map(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [`/${name.replaceAll(sep, "/")}`, readFileSync(join(folder, name))]),
  );
  const server = createServer(({ url = "/" }, response) => {
    const path = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    const body = files.get(path);
    const type = body ? (TYPES[extname(path)] ?? "application/octet-stream") : "text/plain";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, "Cache-Control": "no-cache" });
    response.end(body ?? "Not found\n");
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE"
      ? new Error(`Port ${port} is in use. Choose another with --port.`)
      : error;
  });
  return `http://localhost:${(server.address() as AddressInfo).port}/`;
}

export function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => process.stdout.write("No browser could be started, so open that address yourself.\n"))
    .unref();
}
