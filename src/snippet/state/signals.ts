import { LimitError } from "../../core/limits";
import type { JumpWord, Statement } from "../syntax/tree";
import type { Stop } from "../trace";
import type { Value } from "../values/value";

/** Thrown to stop the snippet. It is no Error, since a stack would only cost time. */
export class StopSignal {
  constructor(
    readonly stop: Omit<Stop, "assumed">,
    /** The error object, when the snippet raised one itself. */
    readonly error?: Value,
  ) {}
}

/** The snippet as a whole is past a limit, whatever the split depends on. */
export class SnippetLimitError extends LimitError {}

/** How a block was left early: by `return`, `break`, `continue` or `raise`. */
export interface Jump {
  word: JumpWord;
  value?: Value;
  statement: Statement;
}
