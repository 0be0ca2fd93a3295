import { FRAMEWORKS } from "../../frameworks/registry";
import type { Call, Framework } from "../../frameworks/types";
import { describeEvidence } from "../compare/show-call";
import { exampleOf, SAMPLES, sheetCells, snippetOf } from "./samples";
import type { Reference, ReferenceCall } from "./types";

const MEMORY: Record<Call["memory"], ReferenceCall["memory"]> = {
  view: { word: "views", sentence: "The pieces are views: they share the memory of the input." },
  copy: { word: "copies", sentence: "The pieces are copies." },
  hidden: { word: "hidden", sentence: "The framework does not expose whether the pieces share memory." },
};

function signatureOf({ path, parameters, variant }: Call, { spelling }: Framework): string {
  const isPython = spelling.language === "python";
  const lastByPosition = parameters.findLastIndex(({ only }) => only === "position");
  const firstByKeyword = parameters.findIndex(({ only }) => only === "keyword");
  const written = parameters.flatMap((parameter, place) => {
    const value = variant?.[parameter.name] ?? parameter.default;
    const name = parameter.listName ? `${parameter.name} | ${parameter.listName}` : parameter.name;
    return [
      ...(isPython && place === firstByKeyword ? ["*"] : []),
      value === undefined ? name : `${name}=${value ?? "None"}`,
      ...(isPython && place === lastByPosition ? ["/"] : []),
    ];
  });
  return `${path}(${written.join(", ")})`;
}

function describeAxis({ fixedAxis, parameters }: Call, { firstAxis }: Framework): ReferenceCall["axis"] {
  if (fixedAxis) {
    const [flat, usual] = [fixedAxis(1), fixedAxis(2)];
    const otherwise = flat === usual ? "" : `, or axis ${flat} of a tensor that has no other`;
    return {
      word: otherwise ? `${usual} (or ${flat})` : `${usual}`,
      sentence: `Always axis ${usual}${otherwise}.`,
    };
  }
  const name = parameters.find(({ role }) => role === "axis")?.name ?? "";
  return {
    word: firstAxis ? `${name}, from ${firstAxis}` : name,
    sentence: `\`${name}\` counts from ${firstAxis ?? "0, or from the end when it is negative"}.`,
  };
}

function describeCall(call: Call, framework: Framework): ReferenceCall {
  const { word, sentence } = MEMORY[call.memory];
  const forms = call.forms.map((form) => ({ form, example: exampleOf(call, form.mode) }));
  const first = forms[0]?.example;
  const scalars = call.scalarsAreCopies ? " Pieces with no axes come back as scalars, which are copies." : "";
  return {
    id: call.id,
    title: call.title,
    signature: signatureOf(call, framework),
    native: first && call.native?.("x", first.request),
    method: Boolean(call.method),
    axis: describeAxis(call, framework),
    memory: { word, sentence: sentence + scalars },
    dependsOn: call.dependsOn,
    forms: forms.map(({ form: { mode, rule, except, refuses }, example }) => ({
      mode,
      rule: [
        rule.summary,
        (call.removesAxis?.(example.request) ?? mode === "unstack") && "The pieces lose that axis.",
        call.emptyIsShapeless && "An empty piece has no axes at all.",
      ]
        .filter(Boolean)
        .join(" "),
      except: except?.when,
      refuses: refuses.map(({ when, raises }) => ({ when, raises })),
      snippet: snippetOf(example),
    })),
    byNumber: sheetCells(call, ["count", "size"], SAMPLES.numbers),
    byList: sheetCells(call, ["sizes", "positions"], SAMPLES.lists),
  };
}

export function buildReference(): Reference {
  return {
    samples: SAMPLES,
    frameworks: FRAMEWORKS.map((framework) => ({
      id: framework.id,
      title: framework.title,
      evidence: describeEvidence(framework.evidence),
      source: framework.evidence.source,
      nativeLanguage: framework.nativeLanguage,
      notation: framework.tensorsFrom !== undefined,
      calls: framework.calls.map((call) => describeCall(call, framework)),
    })),
  };
}
