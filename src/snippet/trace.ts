import type { Refusal } from "../core/refusal";
import type { Span } from "../core/span";
import type { Pieces } from "../core/tensor/pieces";
import type { Tensor } from "../core/tensor/tensor";
import type { Call, Request } from "../frameworks/types";
import type { TensorNode } from "../operations/tensor-node";
import type { OperationValue } from "../operations/value";
import type { ShardingSite } from "./sharding-site";
import type { Need } from "./unknowns/types";

export interface WrittenArgument {
  value: OperationValue;
  /** The value's expression, without its keyword. */
  span: Span;
  keyword?: { name: string; span: Span };
}

/** The names on the left of a split. */
export interface Unpacking {
  /** The text of each target, without its star. */
  names: string[];
  /** Which of them is starred. */
  star?: number;
  span: Span;
}

/** Something about the way through the code that is not known, and that was taken for granted. */
export interface AssumedPath {
  span: Span;
  message: string;
  /** For a condition: its text, and what it was taken to be. A `# given` line can say otherwise. */
  condition?: { text: string; assumed: boolean };
}

/** One split in the snippet, whether it succeeded or was refused. */
export interface SplitSite {
  /** Absent for a hand-made split: sibling slices or `narrow` calls. */
  call?: Call;
  /** The whole call, or the first of the siblings. */
  span: Span;
  /** `torch.chunk` in the function form, and `chunk` alone in the method form. */
  calleeSpan: Span;
  /** It is written as a method, even if the framework has no such method. */
  method: boolean;
  input: TensorNode;
  inputSpan: Span;
  /** As written between the brackets, so without a method's tensor. A starred argument is spread out. */
  arguments: WrittenArgument[];
  /** Absent for a hand-made split, and when the arguments do not fit the signature. */
  request?: Request;
  outcome: Pieces | Refusal;
  unpacking?: Unpacking;
  /** The variable that a piece went into, by piece index. */
  pieceNames: Map<number, string>;
  /** The function that holds it, and the class of which that is a method. */
  within?: { method: string; owner?: string | undefined };
  /** It was found by reading on its own a function that is no model's `forward`. */
  isAside?: boolean;
  /** Where the line of the statement that holds it begins, for putting a statement before it. */
  statementFrom: number;
  /** It rests on an assumed answer to a need. */
  assumed: boolean;
  /** Nothing in the snippet says whose method this is. */
  frameworkAssumed: boolean;
  /** What was taken for granted on the way to it. */
  assumedPaths: AssumedPath[];
}

/** What the text says of a split, whatever its tensor is. */
export type WrittenSplit = Pick<
  SplitSite,
  "call" | "span" | "calleeSpan" | "method" | "arguments" | "unpacking"
>;

/** A split call that waits for the answer to a need. */
export interface PendingSplit extends WrittenSplit, Pick<SplitSite, "frameworkAssumed"> {
  call: Call;
  /** The real program is sure to reach it, and does not catch what it raises. */
  isCertain: boolean;
}

/** Why the snippet does not run to its end. */
export interface Stop {
  span: Span;
  message: string;
  /** Present when the real code would raise; absent when we could not read it. */
  refusal?: Refusal;
  /** Without a refusal: the text is not valid, or no split is reached. Otherwise valid code is beyond what we follow. */
  cause?: "syntax" | "unreached";
  /** The split that was refused, or whose pieces were unpacked wrongly. */
  site?: SplitSite;
  /** The tensor that a refused step was applied to, that step's name in the text, and the shape that it asked for. */
  receiver?: { node: TensorNode; span: Span; stepSpan: Span; lengths?: number[] };
  /** It rests on an assumed answer to a need. */
  assumed: boolean;
}

export interface GivenLine {
  /** The expression, or `framework`. */
  text: string;
  /** The comment from its `#` to its end. */
  span: Span;
}

/** What the last statement of a snippet gives. */
export type LastValue =
  /** A split's result, a list of tensors, or the rows of a tensor that is unpacked. It adds nothing to `sites`. */
  | { kind: "pieces"; pieces: Pieces | Tensor[] }
  | { kind: "tensor"; node: TensorNode }
  /** It rests on the code at `span`, which could not be followed. */
  | { kind: "unfollowed"; span: Span }
  | { kind: "other" };

/** A tensor that went into a variable. */
export interface TensorAssignment {
  node: TensorNode;
  name: string;
  /** The whole statement. */
  span: Span;
}

/** What interpreting a snippet found. */
export interface Trace {
  source: string;
  language: "python" | "javascript";
  /** In order. A split that a loop runs many times is listed a bounded number of times, the last run included. */
  sites: SplitSite[];
  /** Cuts by single positions, such as `qkv[0], qkv[1]`, that would renumber `sites` if they were among them. */
  otherCuts: SplitSite[];
  /** The tensors that were shared out over devices, ranks or batches, in order. */
  shardings: ShardingSite[];
  /** Every tensor that was made, in order, up to a bound. */
  nodes: TensorNode[];
  /** In order, with only the last run of each. */
  assignments: TensorAssignment[];
  /** The last line that works on a tensor, if its result could not be followed. */
  unfollowedEnd?: Span;
  /** Why not, where that is known: a limit that it passes, for one. */
  unfollowedReason?: string;
  lastValue?: LastValue;
  /** It has no split and makes no tensor of its own, so its functions were read for their reshapes. */
  hasOnlyDefinitions?: boolean;
  stop?: Stop;
  pendingSplits: PendingSplit[];
  /** The steps that were given a piece, or something made from one, and could not be followed. */
  unfollowed: Span[];
  /** The reshapes whose tensor or lengths are unknown. */
  unfollowedReshapes: Span[];
  needs: Need[];
  /** What was taken for granted on the way to any split, or to the error that stops the snippet. */
  assumedPaths: AssumedPath[];
  givens: GivenLine[];
  /** The modules that the snippet imports, by usual alias, each with the name that it has there. */
  imports: Map<string, string>;
  /** How it was read: a function that nothing calls, an error that is caught. */
  remarks: { message: string; span: Span }[];
  skipped: Span[];
}

/** Interpreter steps that are left. Several runs can share one, so that checking fixes stays within the limit. */
export interface Budget {
  steps: number;
}

export interface InterpretOptions {
  /** Keyed like `# given`, which they override. */
  tensors?: Record<string, Tensor>;
  /** Goes on with suggested values for what is needed. `needs` still lists them, each with its suggestion. */
  assume?: boolean;
  /** In a snippet with no split, asks for what its last tensor depends on, or reads its functions that reshape. */
  followsSteps?: boolean;
  /** Also asks for the unknown lengths in a reshape of a known tensor, though no split depends on them. */
  checksReshapes?: boolean;
  budget?: Budget;
}
