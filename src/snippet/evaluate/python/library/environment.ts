// What a program takes from outside itself: its command line, its environment, its modules and its output.

import { importedPath } from "../../../modules";
import { spanOf } from "../../../syntax/tree";
import { unsupported } from "../../../values/errors";
import { namespaceValue } from "../../../values/objects";
import { bool, NONE, native, pathValue, str, type Value } from "../../../values/value";
import { iteratorValue, lengthIn } from "../iteration";
import { type NativeCall, type NativeFunction, type NativeTable, stringOf, unlessNone } from "../native-call";

interface CommandOption {
  name: string;
  flags: string[];
  fallback: Value | undefined;
  /** What turns its text into its value. Absent when we do not follow how it is given. */
  convert?: Value;
  /** For a switch, which takes no text, the value that it sets. */
  sets?: Value;
}

function readOption(call: NativeCall, written: Value[]): CommandOption {
  const keywords = call.allKeywords();
  const flags = written.map(stringOf);
  const long = flags.find((flag) => flag.startsWith("--")) ?? flags[0] ?? unsupported();
  const name = keywords.has("dest")
    ? stringOf(keywords.get("dest"))
    : long.replace(/^-+/, "").replaceAll("-", "_");
  const action = keywords.has("action") ? stringOf(keywords.get("action")) : "store";
  const type = keywords.get("type") ?? pathValue("str");
  const stated = keywords.get("default");
  if (action === "store_true" || action === "store_false")
    return {
      name,
      flags,
      fallback: stated ?? bool(action === "store_false"),
      sets: bool(action === "store_true"),
    };
  const isOptional = long.startsWith("-") && !keywords.has("required");
  const fallback =
    stated?.kind === "str" ? call.apply(type, stated) : (stated ?? (isOptional ? NONE : undefined));
  return { name, flags, fallback, convert: action === "store" && !keywords.has("nargs") ? type : undefined };
}

function parseOptions(call: NativeCall, options: CommandOption[], line: Value | undefined): Value {
  const defaults = new Map(
    options.flatMap(({ name, fallback }) => (fallback ? [[name, fallback] as const] : [])),
  );
  const parsed = namespaceValue("argparse.Namespace", line ? defaults : [], call.expression);
  if (!line) {
    // A default of None mostly means that the option has to be given.
    parsed.instance.assumedDefaults = new Map([...defaults].filter(([, { kind }]) => kind !== "none"));
    parsed.instance.open = true;
  }
  const words = line ? call.items(line).map(stringOf) : [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const { name, convert, sets } = options.find(({ flags }) => flags.includes(word)) ?? unsupported();
    const value = sets ?? call.apply(convert ?? unsupported(), str(words.shift() ?? unsupported()));
    call.interpreter.scopes.setField(parsed, name, call.expression, value);
  }
  return parsed;
}

const argumentParser: NativeFunction = (call) => {
  call.allKeywords();
  const options: CommandOption[] = [];
  const methods: NativeTable = {
    add_argument: (adding, ...flags) => {
      options.push(readOption(adding, flags));
      return NONE;
    },
    parse_args: (parsing, line = parsing.keyword("args") ?? NONE) =>
      parser.instance.open ? unsupported() : parseOptions(parsing, options, unlessNone(line)),
  };
  const parser = namespaceValue(
    "argparse.ArgumentParser",
    Object.entries(methods).map(([name, method]) => [name, native(method)]),
    call.expression,
  );
  return parser;
};

/** An environment variable is taken to be unset, so that its default is used. */
const environmentVariable: NativeFunction = (call, name, fallback = call.keyword("default")) => {
  const { paths, unknowns, snippet } = call.interpreter;
  // The snippet may have set it itself.
  if (!fallback || /environ(\[[^\]]*\]\s*=[^=]|\.(update|setdefault))/.test(snippet.source)) unsupported();
  const given = unknowns.given(call.expression);
  if (!given)
    paths.assume({
      span: spanOf(call.expression),
      message: `The environment variable \`${stringOf(name)}\` was taken to be unset, so its default is used.`,
    });
  return given ?? fallback;
};

/** A progress bar gives the items of what it wraps. */
const progressBar: NativeFunction = (call, source) => {
  call.allKeywords();
  if (source?.kind === "unknown") return source;
  const iterate = native((inner) => iteratorValue(inner.iterator(source)));
  const length = native(({ interpreter, expression }) =>
    lengthIn(interpreter, source ?? unsupported(), expression),
  );
  return namespaceValue(
    "tqdm.tqdm",
    [
      ["__iter__", iterate],
      ["__len__", length],
    ],
    call.expression,
  );
};

export const ENVIRONMENT_FUNCTIONS: NativeTable = {
  "tqdm.tqdm": progressBar,
  "tqdm.auto.tqdm": progressBar,
  "tqdm.trange": (call, ...bounds) => progressBar(call, call.apply(pathValue("range"), ...bounds)),
  print: (call, ...printed) => {
    call.allKeywords();
    for (const value of printed) call.interpreter.paths.handedOver.dismissRead(value);
    return NONE;
  },
  require: (_, module) => pathValue(importedPath(stringOf(module)) ?? unsupported()),
  "argparse.ArgumentParser": argumentParser,
  "os.environ.get": environmentVariable,
  "os.getenv": environmentVariable,
};
