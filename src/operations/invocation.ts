import { NotUnderstood } from "../core/refusal";
import type { OperationFacts } from "./facts";
import type { OperationValue } from "./value";

/** The arguments of a call as the snippet wrote them, and the state in which it is made. */
export interface Invocation {
  /** The framework whose function or method this is. */
  framework: string;
  /** A method's tensor comes first. */
  positional: OperationValue[];
  keywords: Map<string, OperationValue>;
  /** False inside `with torch.no_grad():` and its like. */
  gradEnabled: boolean;
  /** Charges interpreter steps, before making that many list entries. Throws past the limit. */
  spend(steps: number): void;
}

/** A function, method or property. It throws a Refusal, NotUnderstood, Unknowable or LimitError. */
export type Builtin = (invocation: Invocation) => OperationValue;

/** One name in a framework's library. */
export interface LibraryEntry {
  /** What it does, in one sentence. */
  summary: string;
  call: Builtin;
  facts: OperationFacts;
}

/** The real call may well raise: some frameworks refuse it and others carry it out, each in its own way. */
export class UncertainOutcome extends NotUnderstood {}

export function notUnderstoodUse(name: string): string {
  return `This use of \`${name}\` is not understood.`;
}
