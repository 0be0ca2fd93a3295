import type { Makeup } from "../../core/axes/makeup";
import type { Span } from "../../core/span";
import type { AcceptedInput } from "../../operations/layers/accepted-input";
import { keyOf, type Snippet } from "../snippet";
import { namesReadBy } from "../syntax/names";
import type { Expression } from "../syntax/tree";
import type { Need } from "../unknowns/types";
import { unknownValue } from "../values/unknown";
import type { Value } from "../values/value";
import type { Interpreter } from "./interpreter";
import type { Scopes } from "./scopes";

/** What a `# given` line, opened data or a suggestion says that an expression is. */
export interface GivenAnswer {
  make(interpreter: Interpreter): Value;
  /** It also replaces the first value that the snippet gives to the variable. */
  overrides?: boolean;
  /** The factors or parts that it states, by axis. They also hold for a variable whose shape the code gives. */
  stated?: { makeups: (Makeup | undefined)[]; line: Span };
}

/** What a need is used as, for suggesting an answer. */
export interface NeedHint {
  /** The steps of a snippet with no split start from it. */
  isSource?: boolean;
  role?: "axis" | "count" | "sizes" | "positions";
  /** How many names the pieces are unpacked into. */
  pieces?: number;
  rank?: number | undefined;
  /** What the first layer that it is given to can take. */
  accepted?: AcceptedInput | undefined;
  /** For a list, how many entries it has. */
  entries?: number | undefined;
  /** The shape that a comment describes, such as `(B, T, 768)`. */
  described?: string[];
}

export function asksForList({ role }: NeedHint): boolean {
  return role === "sizes" || role === "positions";
}

export interface OpenNeed extends Need {
  hint: NeedHint;
  /** For `len(x)`, the key of `x`. */
  lengthOf?: string | undefined;
}

/** No `# given` line names an expression longer than this. */
const LONGEST_KEY = 2000;

interface AnswerUse {
  value?: Value;
  first: Expression;
  /** What each variable in the expression held at the time, where that is known. */
  inputs: (string | undefined)[];
}

const LONGEST_INPUT = 64;

function describeInput(value: Value | undefined): string | undefined {
  if (!value) return undefined;
  if (value.kind === "tensor") return `tensor ${value.node.tensor.shape}`;
  if (!("items" in value)) return "value" in value ? String(value.value) : undefined;
  const items = value.items
    .slice(0, LONGEST_INPUT)
    .map((item) => ("items" in item ? "" : describeInput(item)));
  return `${value.items.length} of ${items}`;
}

/** What the snippet leaves unknown: the answers that were given, and those that are still needed. */
export class Unknowns {
  /** By the key of each one's text. */
  readonly needs = new Map<string, OpenNeed>();
  /** The variables that have held something unknown. */
  readonly names = new Set<string>();

  /** A constructor that nothing calls was given a default of None, True or False. */
  usedSwitchDefaults = false;

  private readonly used = new Map<GivenAnswer, AnswerUse>();
  private readonly keys = new Map<Expression, string>();

  constructor(
    private readonly snippet: Snippet,
    private readonly answers: Map<string, GivenAnswer>,
    private readonly scopes: Scopes,
    private readonly make: (answer: GivenAnswer) => Value,
  ) {}

  answerFor(expression: Expression): GivenAnswer | undefined {
    if (this.answers.size === 0 || expression.to - expression.from > LONGEST_KEY) return undefined;
    const key = this.keys.get(expression) ?? keyOf(this.snippet.textOf(expression));
    this.keys.set(expression, key);
    return this.answers.get(key);
  }

  /** What is given for an expression. With `once`, nothing if the answer has been used elsewhere in the snippet. */
  given(expression: Expression, once = false): Value | undefined {
    const answer = this.answerFor(expression);
    return answer && this.use(answer, expression, once);
  }

  /** Whether the answer for an expression has already stood for a function's parameter. */
  answersParameter(expression: Expression): boolean {
    const answer = this.answerFor(expression);
    const first = answer && this.used.get(answer)?.first;
    return this.snippet.outline.some(({ definition }) =>
      definition.parameters.some(({ target }) => target === first),
    );
  }

  /** What is given under a name that the snippet does not spell, such as `Attention.forward.x`. */
  givenAs(text: string, expression: Expression): Value | undefined {
    const answer = this.answers.get(text);
    return answer && this.use(answer, expression, false);
  }

  private use(answer: GivenAnswer, expression: Expression, once: boolean): Value | undefined {
    const earlier = this.used.get(answer);
    if (earlier)
      return once && (earlier.first !== expression || answer.overrides) ? undefined : earlier.value;
    // It is entered before it is made, so that `# given n = n + 1` does not recurse for ever.
    const entry: AnswerUse = { first: expression, inputs: this.inputsOf(expression) };
    this.used.set(answer, entry);
    entry.value = this.make(answer);
    return entry.value;
  }

  /** Whether the answer for an expression was first used when its variables held other shapes or numbers. */
  wasGivenForOtherInputs(expression: Expression): boolean {
    const answer = this.answerFor(expression);
    const earlier = answer && this.used.get(answer)?.inputs;
    const differs = (input: string | undefined, place: number): boolean =>
      input !== undefined && earlier?.[place] !== undefined && input !== earlier[place];
    return earlier !== undefined && this.inputsOf(expression).some(differs);
  }

  private inputsOf(expression: Expression): AnswerUse["inputs"] {
    return namesReadBy(expression).map((name) => describeInput(this.scopes.current.find(name)?.value));
  }

  givenOrUnknown(expression: Expression): Value {
    return this.given(expression) ?? unknownValue(expression);
  }
}
