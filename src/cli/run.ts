import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { printable } from "../core/printable";
import { formatSeries } from "../core/words";
import { explain } from "../engine/explain";
import { follow } from "../engine/follow";
import { port } from "../engine/port";
import { drawScreen, screenForFile } from "../features/export/queries";
import { askForGivens } from "../features/naming";
import type { Status } from "../features/screen/types";
import { createSession, type Session } from "../features/session";
import type { Theme } from "../figure/palette";
import type { DrawAs } from "../figure/scene";
import { FRAMEWORKS } from "../frameworks/registry";
import { type CommandInput, DATA_OPTIONS, readInput } from "./data-options";
import { EXIT } from "./exit-status";
import { HELP } from "./help";
import { withFile } from "./input";
import { explanationAsJson } from "./json";
import { report } from "./report";
import { openBrowser, serve } from "./serve";
import { stepLines } from "./step-lines";
import { note, painterFor, warn } from "./terminal";

const OPTIONS = {
  json: { type: "boolean" },
  ...DATA_OPTIONS,
  out: { type: "string", short: "o" },
  theme: { type: "string" },
  split: { type: "string" },
  draw: { type: "string" },
  figure: { type: "string" },
  from: { type: "string" },
  colour: { type: "string" },
  to: { type: "string" },
  port: { type: "string" },
  "no-open": { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

type Options = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

const FILE_COUNTS = {
  none: { least: 0, most: 0, wording: "no FILE" },
  one: { least: 1, most: 1, wording: "one FILE, or - for standard input" },
  several: { least: 1, most: Infinity, wording: "at least one file or folder" },
};

interface Command {
  takes: keyof typeof FILE_COUNTS;
  options: string[];
  run(options: Options, ...files: string[]): Promise<number>;
}

const DATA_FLAGS = Object.keys(DATA_OPTIONS);

const STEP_FLAGS = ["from", "to"];

const COMMANDS = new Map<string, Command>([
  ["explain", { takes: "one", options: ["json", ...DATA_FLAGS], run: runExplain }],
  ["follow", { takes: "one", options: ["json", ...STEP_FLAGS, ...DATA_FLAGS], run: runFollow }],
  [
    "svg",
    {
      takes: "one",
      options: ["out", "theme", "split", "draw", "figure", ...STEP_FLAGS, "colour", ...DATA_FLAGS],
      run: runSvg,
    },
  ],
  ["port", { takes: "one", options: ["to", "config"], run: runPort }],
  ["check", { takes: "several", options: [], run: runCheck }],
  ["serve", { takes: "none", options: ["port", "no-open"], run: runServe }],
]);

const EXIT_STATUS: Record<Status, number> = {
  ok: EXIT.ok,
  raises: EXIT.fault,
  needs: EXIT.notDone,
  unread: EXIT.notDone,
};

const DEFAULT_PORT = "7411";
const HIGHEST_PORT = 65535;

/** Runs the command line, and gives its exit status. */
export async function run(args: string[]): Promise<number> {
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const [name, ...files] = positionals;
    const wantsHelp = values.help || name === "help";
    if (wantsHelp || values.version) {
      process.stdout.write(wantsHelp ? HELP : `${version}\n`);
      return EXIT.ok;
    }
    if (name === undefined) {
      process.stderr.write(HELP);
      return EXIT.notDone;
    }
    const command = COMMANDS.get(name);
    if (!command)
      throw new Error(`There is no command "${name}". Use ${formatSeries([...COMMANDS.keys()], "or")}.`);
    const stray = Object.keys(values).find((option) => !command.options.includes(option));
    if (stray) throw new Error(`${name} does not take --${stray}. See splitscope --help.`);
    const { least, most, wording } = FILE_COUNTS[command.takes];
    if (files.length < least || files.length > most) throw new Error(`${name} takes ${wording}.`);
    return await command.run(values, ...files);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    warn(
      code === "ERR_PARSE_ARGS_UNKNOWN_OPTION"
        ? `${message.split(". ")[0]}. See splitscope --help.`
        : message,
    );
    return EXIT.notDone;
  }
}

function sessionWith({ tensors }: CommandInput): Session {
  return Object.assign(createSession(), { tensors: () => tensors });
}

async function runExplain(options: Options, file: string): Promise<number> {
  const input = await readInput(file, options);
  const { source, tensors } = input;
  const explanation = explain(source, { tensors });
  process.stdout.write(
    options.json
      ? explanationAsJson(explanation)
      : report(sessionWith(input), source, painterFor(process.stdout)),
  );
  if (!options.json && explanation.status === "unread" && follow(source, { tensors }).status === "ok")
    warn("The snippet holds no tensor split. `splitscope follow` lists its steps.");
  return EXIT_STATUS[explanation.status];
}

async function runFollow(options: Options, file: string): Promise<number> {
  const input = await readInput(file, options);
  const { source, tensors } = input;
  const { json, from, to } = options;
  const followed = follow(source, { tensors });
  process.stdout.write(
    json
      ? explanationAsJson(followed)
      : stepLines(followed.steps, painterFor(process.stdout)) +
          report(sessionWith(input), source, painterFor(process.stdout), { from, to }),
  );
  return EXIT_STATUS[followed.status];
}

async function runSvg(options: Options, file: string): Promise<number> {
  const { out = "-", theme = "light", split, figure, from, to, colour } = options;
  if (split !== undefined && !/^(\d+|all)$/.test(split))
    throw new Error("--split takes a number from 0, or all.");
  const input = await readInput(file, options);
  const chosen = split === undefined || split === "all" ? split : Number(split);
  const screen = screenForFile(sessionWith(input), input.source, {
    split: chosen,
    draw: options.draw as DrawAs,
    figure,
    from,
    to,
    colour,
  });
  // A figure of suggested values would pass for the user's own. The example for a pasted error says what it is.
  const needs = screen.pastedError ? [] : screen.needs;
  if (screen.figures.length === 0 || (needs.length > 0 && screen.figures.some(({ assumed }) => assumed))) {
    const { headline, detail } = screen.verdict;
    warn(needs.length > 0 ? askForGivens("The figure depends", needs) : `${headline} ${detail}`);
    return EXIT_STATUS[screen.status];
  }
  const { svg } = drawScreen(screen, theme as Theme);
  if (out === "-") process.stdout.write(svg);
  else await withFile(out, () => writeFile(out, svg));
  if (/\.(png|jpe?g|pdf|webp|gif)$/i.test(out))
    warn(`${out} holds SVG, whatever its name says. For a PNG, use "Embed or export" in the playground.`);
  return EXIT.ok;
}

async function runPort({ to, config }: Options, file: string): Promise<number> {
  const frameworks: string[] = FRAMEWORKS.map(({ id }) => id);
  if (!to || !frameworks.includes(to))
    throw new Error(`--to takes one of ${formatSeries(frameworks, "or")}.`);
  const { source } = await readInput(file, { config });
  const ported = port(source, to);
  if ("refused" in ported) {
    warn(ported.refused);
    const { status } = explain(source);
    return status === "ok" ? EXIT.fault : EXIT_STATUS[status];
  }
  process.stdout.write(`${printable(ported.source).trimEnd()}\n`);
  for (const text of [...ported.caveats, ported.provenance]) note(text);
  return EXIT.ok;
}

/** The HTML parser is loaded only by this command. */
async function runCheck(_: Options, ...paths: string[]): Promise<number> {
  return (await import("./check/check-paths")).checkPaths(paths);
}

async function runServe({ port: number = DEFAULT_PORT, "no-open": staysClosed }: Options): Promise<number> {
  if (!/^\d+$/.test(number) || Number(number) > HIGHEST_PORT)
    throw new Error(`--port takes a number from 0 to ${HIGHEST_PORT}.`);
  const address = await serve(
    fileURLToPath(new URL(/* @vite-ignore */ "../site", import.meta.url)),
    Number(number),
  );
  process.stdout.write(`The playground is at ${address}\nPress Ctrl+C to stop.\n`);
  if (!staysClosed && process.stdout.isTTY) openBrowser(address);
  return EXIT.ok;
}
