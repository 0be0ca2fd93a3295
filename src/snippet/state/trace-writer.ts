import type { Span } from "../../core/span";
import type { TensorNode } from "../../operations/tensor-node";
import type { ShardingSite } from "../sharding-site";
import { type Expression, type Statement, spanOf } from "../syntax/tree";
import type { AssumedPath, PendingSplit, SplitSite, Stop, TensorAssignment, Trace } from "../trace";
import type { Value } from "../values/value";
import type { CallStack } from "./call-stack";
import type { StepBudget } from "./step-budget";

/** An axis by its number or, where the tensor is unknown, by what its index has before the range, such as `..., :`. */
export type SlicedAxis = number | string;

/** A range of one axis that was taken by indexing or by `narrow`. It may turn out to have siblings. */
export interface TakenSlice {
  value: Value;
  parent: Value;
  expression: Expression;
  statement?: Statement;
  /** How many splits came before it. */
  order: number;
  /** Its own split, when it was taken by a call such as `narrow`. */
  site?: SplitSite;
  assumedPaths: AssumedPath[];
}

export interface UnfollowedReshape {
  result: Value;
  statement?: Statement;
  /** Its tensor is known, so that only its lengths are not. */
  lacksLengths: boolean;
}

/** Collects what will become the Trace. */
export class TraceWriter {
  readonly sites: SplitSite[] = [];
  readonly shardings: ShardingSite[] = [];
  /** What was taken for granted on the way to the last of them. */
  shardingPaths: AssumedPath[] = [];
  readonly nodes: TensorNode[] = [];
  /** By target. */
  readonly assignments = new Map<Expression, TensorAssignment>();
  /** The statements that have assigned a tensor. */
  readonly tensorStatements = new Set<Statement>();
  /** An unknown result that has been assigned since the last known tensor was. */
  unknownEnd?: { value: Value; statement: Statement };
  /** Set once the last tensor of a snippet with no split is asked for. */
  asksForSources = false;
  hasOnlyDefinitions = false;
  readonly imports: Trace["imports"] = new Map();
  readonly remarks = new Map<string, Trace["remarks"][number]>();
  /** The value of the snippet's last statement. */
  result?: Value;
  /** What to say if there turns out to be no split to show. */
  nearMiss?: Omit<Stop, "assumed">;
  /** How many tensor steps succeeded. */
  progress = 0;
  /** By what factor the size of the last refused tensor missed what its step wanted. */
  missedBy?: number;
  /** The lengths that it should have matched: those of a layer, or of the step's other tensors. */
  wantedLengths: number[] = [];

  /** The split behind each piece, each list of pieces, and each tensor made from a piece. */
  readonly siteOf = new WeakMap<object, SplitSite>();
  readonly pieces: TensorNode[] = [];
  /** The split calls that have run at least once. */
  readonly splitCalls = new Set<Expression>();
  readonly pendingSplits = new Map<Expression, PendingSplit>();
  readonly unfollowed = new Set<Expression>();
  readonly unfollowedReshapes = new Map<Expression, UnfollowedReshape>();
  /** The slices of each tensor, by axis. */
  readonly slices = new Map<object, Map<SlicedAxis, TakenSlice[]>>();
  /** For each statement, those whose results it used. */
  readonly uses = new Map<Statement, Set<Statement>>();
  /** The statements that a picture shows. */
  readonly shown = new Set<Statement>();

  constructor(
    private readonly source: string,
    private readonly stack: CallStack,
    private readonly budget: StepBudget,
  ) {}

  remark(span: Span, message: string): void {
    this.remarks.set(`${span.from} ${message}`, { span: spanOf(span), message });
  }

  /** Marks the running statement as one that a picture shows. */
  show(): void {
    if (this.stack.statement) this.shown.add(this.stack.statement);
  }

  /** Notes a step whose result is unknown, if one of its operands comes from a piece. */
  noteUnfollowed(step: Expression, operands: Value[]): void {
    const values = operands.flatMap((operand) => ("items" in operand ? operand.items : [operand]));
    if (values.some((value) => value.kind === "tensor" && this.siteOf.has(value.node)))
      this.unfollowed.add(step);
  }

  /** Notes that one statement used the result of another. */
  link(user: Statement | undefined, used: Statement | undefined): void {
    if (!user || !used) return;
    const earlier = this.uses.get(user);
    if (earlier) earlier.add(used);
    else this.uses.set(user, new Set([used]));
  }

  /** Where the line that holds the start of a span begins. */
  lineStart({ from }: Span): number {
    let start = from;
    while (start > 0 && !"\n\r".includes(this.source.charAt(start - 1))) start--;
    this.budget.scan(from - start);
    return start;
  }
}
