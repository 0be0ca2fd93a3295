import { LIMITS, LimitError } from "../../core/limits";
import type { Span } from "../../core/span";
import type { Token } from "./tokens";

/** Thrown at a token that does not fit. It is no Error, since a ragged paste throws many and stacks cost time. */
export class UnexpectedToken {
  constructor(
    readonly token: Token,
    readonly previous: Token,
    /** The innermost bracket that was open. */
    readonly bracket: Token | undefined,
  ) {}
}

export function nestedTooDeep(): LimitError {
  return new LimitError(`This is nested more than ${LIMITS.nesting} deep, which is the limit.`);
}

const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

/** A place in the tokens. Outside brackets, the end of a line reads as an end token. */
export class TokenCursor {
  place = 0;
  /** The class whose body is being read. */
  className?: string;
  private statementStart = 0;
  private brackets: Token[] = [];
  private depth = 0;

  constructor(
    readonly tokens: Token[],
    readonly javascript: boolean,
  ) {}

  /** A token near this place, whatever line it is on. */
  raw(ahead = 0): Token {
    return this.tokens[this.place + ahead] ?? { kind: "end", text: "", from: 0, to: 0, indent: -1 };
  }

  get next(): Token {
    const token = this.raw();
    if (token.indent === undefined || this.brackets.length > 0 || this.place === this.statementStart)
      return token;
    // In Python, a line starts with a dot only inside brackets that the paste left out.
    const runsOn = token.text === "." || (this.javascript && /^[-+*/=,.]$|=>/.test(this.raw(-1).text));
    return runsOn ? token : { ...token, kind: "end", text: "" };
  }

  startStatement(): void {
    this.statementStart = this.place;
    this.brackets = [];
  }

  /** Goes back to a place outside all brackets, after a reading that did not fit. */
  returnTo(place: number): void {
    this.place = place;
    this.startStatement();
  }

  take(): Token {
    if (this.next.kind === "end") this.fail();
    this.place++;
    return this.raw(-1);
  }

  at(...texts: string[]): boolean {
    return texts.includes(this.next.text);
  }

  accept(...texts: string[]): boolean {
    const found = this.at(...texts);
    if (found) this.place++;
    return found;
  }

  /** Inside `class A`, Python reads `__size` as `_A__size`, which keeps it apart from a subclass's. */
  privateName(name: string): string {
    return this.className && name.startsWith("__") && !name.endsWith("__")
      ? `_${this.className}${name}`
      : name;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.fail();
  }

  fail(): never {
    throw new UnexpectedToken(this.next, this.raw(-1), this.brackets.at(-1));
  }

  /** From the start of a span to the end of the last token taken. */
  since({ from }: Span): Span {
    return { from, to: this.raw(-1).to };
  }

  nested<Result>(read: () => Result): Result {
    try {
      if (++this.depth > LIMITS.nesting) throw nestedTooDeep();
      return read();
    } finally {
      this.depth--;
    }
  }

  /** Reads what stands between the bracket at this place and its partner. */
  bracketed<Result>(read: (closer: string) => Result): Result {
    const opener = this.take();
    const closer = CLOSERS[opener.text] ?? "";
    this.brackets.push(opener);
    const result = this.nested(() => read(closer));
    this.expect(closer);
    this.brackets.pop();
    return result;
  }

  /** What `read` gives, or nothing when the tokens do not fit. */
  attempt<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (unexpected) {
      if (unexpected instanceof UnexpectedToken) return undefined;
      throw unexpected;
    }
  }

  /** Reads items with commas between them, up to but not including `closer`. */
  separated<Item>(closer: string, read: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.at(closer)) {
      items.push(read());
      if (!this.accept(",")) break;
    }
    return items;
  }
}
