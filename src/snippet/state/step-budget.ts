import { LIMITS } from "../../core/limits";
import { formatCount } from "../../core/words";
import type { Budget } from "../trace";
import { SnippetLimitError } from "./signals";

/** Reading a list's entry is far cheaper than making one, and has an allowance of its own. */
const READS = 5 * LIMITS.steps;
// What JavaScript does in one call of its own is cheaper still.
const MOVES_PER_READ = 10;
const SCANS_PER_READ = 100;

/** Brackets, blocks and calls each nest 100 deep at most. This keeps all three at once within the stack. */
const DEEPEST = 600;

// What is slower than a plain expression costs more, so that the limit takes about as long to reach in every way.
// Raising a charge refuses snippets that used to be followed.
export const STEPS_PER_THROW = 50;
export const STEPS_PER_TENSOR = 25;
export const STEPS_PER_AXIS = 3;
export const STEPS_PER_SPLIT = 50;
export const STEPS_PER_CALL = 5;

/** Counts the work that a snippet costs, and stops it at the limit. */
export class StepBudget {
  /** How deep the interpreter is in its own recursion. */
  private depth = 0;
  private reads = READS;

  constructor(private readonly shared: Budget) {}

  get left(): number {
    return this.shared.steps;
  }

  spend = (steps: number): void => {
    this.shared.steps -= steps;
    if (this.shared.steps < 0) this.refuse();
  };

  /** Goes one level deeper. It must be paired with `leave`, even when it throws. */
  enter(): void {
    if (++this.depth > DEEPEST)
      throw new SnippetLimitError(`Calls and brackets are nested too deep: the limit is ${LIMITS.nesting}.`);
  }

  leave(): void {
    this.depth--;
  }

  /** Does something one level deeper. */
  nested<Result>(action: () => Result): Result {
    try {
      this.enter();
      return action();
    } finally {
      this.leave();
    }
  }

  read(entries: number): void {
    this.reads -= entries;
    if (this.reads < 0) this.refuse();
  }

  /** Pays for moving the entries of a list along, or for searching or copying so many characters. */
  move(count: number): void {
    this.read(count / MOVES_PER_READ);
  }

  /** Pays for one plain pass over so many characters or entries, as a comparison of two strings is. */
  scan(count: number): void {
    this.read(count / SCANS_PER_READ);
  }

  private refuse(): never {
    throw new SnippetLimitError(
      `This takes more than ${formatCount(LIMITS.steps)} steps, which is the limit.`,
    );
  }
}
