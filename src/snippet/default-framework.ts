import { formatSeries } from "../core/words";
import { DEFAULT_FRAMEWORK, FRAMEWORKS, findFramework, shortName } from "../frameworks/registry";
import { keywordOf } from "../frameworks/split-calls/bind";
import { torch } from "../frameworks/torch/index";
import type { Call, Framework } from "../frameworks/types";
import {
  aliasedPath,
  frameworkAt,
  libraryFunctionAt,
  SCRIPT_FRAMEWORK,
  SPLIT_NAMES,
  usualPath,
  VOCABULARY,
} from "./modules";
import type { Snippet } from "./snippet";
import type { InterpreterSetup } from "./state/interpreter";
import { StopSignal } from "./state/signals";
import { depthChange } from "./syntax/tokens";
import type { GivenLines } from "./unknowns/given-lines";

/** The frameworks that the snippet imports, and all that it names. Among the latter, those whose splits it calls come first. */
function mentions(snippet: Snippet): { imported: Set<Framework>; used: Set<Framework> } {
  const { tokens } = snippet;
  const imported = new Set<Framework>();
  const used = new Set<Framework>();
  const splitting: Framework[] = [];
  for (const [place, { text, kind }] of tokens.entries()) {
    const before = tokens[place - 1]?.text;
    const imports = before === "import" || before === "from";
    if (kind !== "name" || before === "." || (!imports && tokens[place + 1]?.text !== ".")) continue;
    const path = usualPath(text, false);
    // Only modules tell: many libraries have a class called `Tensor`.
    if (path && libraryFunctionAt(path)) continue;
    const aliased = path && aliasedPath(path);
    const framework = aliased ? (findFramework(aliased) ?? frameworkAt(aliased)) : undefined;
    if (!framework?.library) continue;
    used.add(framework);
    if (SPLIT_NAMES.has(tokens[place + 2]?.text ?? "")) splitting.push(framework);
    if (imports) imported.add(framework);
  }
  // MLX and Flax have an `nn.Module` too, but theirs is run by `__call__`.
  if (used.size === 0 && /\bnn\.Module\b/.test(snippet.code) && /\bdef forward\b/.test(snippet.code))
    used.add(torch);
  // A traceback names the framework whose own files it ends in.
  const raising = findFramework(snippet.lastReported(VOCABULARY.internal) ?? "");
  if (raising?.library) used.add(raising);
  return { imported, used: new Set([...splitting, ...used]) };
}

interface SplitMethodCall {
  name: string;
  keywords: string[];
}

/** The first split that is written as a method. */
function firstMethodCall(snippet: Snippet): SplitMethodCall | undefined {
  const { tokens } = snippet;
  const start = tokens.findIndex(
    (token, place) =>
      SPLIT_NAMES.has(token.text) &&
      tokens[place - 1]?.text === "." &&
      snippet.splitsIn(token) &&
      !usualPath(tokens[place - 2]?.text ?? "", false),
  );
  if (start < 0) return undefined;
  const keywords: string[] = [];
  for (let place = start + 2, depth = 1; depth > 0 && place < tokens.length; place++) {
    depth += depthChange(tokens[place]);
    if (depth === 1 && tokens[place + 1]?.text === "=") keywords.push(tokens[place]?.text ?? "");
  }
  return { name: tokens[start]?.text ?? "", keywords };
}

/** The split calls of a Python framework that have this name and take these keywords. */
function callsLike({ spelling, calls }: Framework, { name, keywords }: SplitMethodCall): Call[] {
  const takes = ({ parameters }: Call, keyword: string): boolean =>
    parameters.some((parameter) => [keywordOf(parameter, true), parameter.listName].includes(keyword));
  return spelling.language === "python"
    ? calls.filter((call) => shortName(call) === name && keywords.every((keyword) => takes(call, keyword)))
    : [];
}

function frameworkGiven({ name, span }: NonNullable<GivenLines["framework"]>): Framework {
  const wanted = name.toLowerCase();
  const framework =
    FRAMEWORKS.find(({ id, title }) => id === wanted || title.toLowerCase() === wanted) ??
    frameworkAt(wanted);
  if (framework) return framework;
  const ids = FRAMEWORKS.map(({ id }) => `\`${id}\``);
  throw new StopSignal({
    span,
    message: `There is no framework \`${name}\`. It can be ${formatSeries(ids, "or")}.`,
  });
}

function frameworkWithMethod(
  written: SplitMethodCall,
  imported: Framework[],
  used: Framework[],
): Framework | undefined {
  const hasMethod = (framework: Framework, keywords = written.keywords): boolean =>
    callsLike(framework, { ...written, keywords }).some(({ method }) => method);
  return (
    used.find((framework) => hasMethod(framework)) ??
    used.find((framework) => hasMethod(framework, [])) ??
    imported.find((framework) => callsLike(framework, written).length > 0) ??
    FRAMEWORKS.find((framework) => hasMethod(framework) && framework.evidence.kind === "recorded")
  );
}

/** Whose methods a tensor has when no framework made it: a `# given` line decides, then imports and keywords. */
export function chooseDefaultFramework(
  snippet: Snippet,
  givens: GivenLines,
): InterpreterSetup["defaultFramework"] {
  if (givens.framework) return { framework: frameworkGiven(givens.framework), assumed: false };
  if (snippet.javascript && SCRIPT_FRAMEWORK) return { framework: SCRIPT_FRAMEWORK, assumed: false };
  const { imported, used } = mentions(snippet);
  const method = firstMethodCall(snippet);
  const [firstUsed] = used;
  const framework =
    (method ? frameworkWithMethod(method, [...imported], [...used]) : firstUsed) ?? DEFAULT_FRAMEWORK;
  return { framework, assumed: !used.has(framework) };
}
