import type { AssumedPath } from "../trace";
import { HandedOver } from "./handed-over";
import type { Jump } from "./signals";

/** A `return`, `break` or `continue` that an unknown condition may have taken. We go on as though it had not. */
export interface PossibleExit {
  jump: Jump;
  /** The point in `Changes` from which on nothing may have happened. */
  mark: number;
  /** What going on takes for granted. */
  assumptions: AssumedPath[];
}

const LISTED_ASSUMPTIONS = 20;

/** How sure it is that the real program runs the code that is being followed. */
export class PathCertainty {
  /** Above zero while one of several alternatives is tried, to be undone afterwards. */
  speculating = 0;
  /** Above zero in a block that may not run, and was taken because it holds a split. */
  assuming = 0;
  exits: PossibleExit[] = [];
  /** What the alternatives that are being tried take for granted. */
  readonly tentative: AssumedPath[][] = [];
  /** Counts the steps whose outcome is unknown. Any of them may have raised. */
  unknownSteps = 0;
  readonly handedOver = new HandedOver();

  private readonly assumed = new Map<string, AssumedPath>();
  private listed: AssumedPath[] = [];

  get isCertain(): boolean {
    return this.speculating + this.assuming + this.exits.length === 0;
  }

  /** Notes something that all that follows takes for granted. */
  assume(assumption: AssumedPath): void {
    const key = `${assumption.span.from} ${assumption.message}`;
    if (this.assumed.has(key) || this.assumed.size >= LISTED_ASSUMPTIONS) return;
    this.assumed.set(key, assumption);
    this.listed = [...this.assumed.values()];
  }

  /** What a result that is reached now rests on. */
  restsOn(): AssumedPath[] {
    const pending = [
      this.handedOver.takeAssumptions(),
      ...this.tentative,
      ...this.exits.slice(0, LISTED_ASSUMPTIONS).map(({ assumptions }) => assumptions),
    ];
    for (const assumption of pending.flat()) this.assume(assumption);
    return this.listed;
  }
}
