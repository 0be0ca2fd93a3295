import type { Argument, Cuts, Mode } from "../core/partitions/cuts";
import type { RefusalReason } from "../core/refusal";
import type { Rule } from "../core/rules/rule";
import type { Tensor } from "../core/tensor/tensor";
import type { LibraryEntry } from "../operations/invocation";
import type { Plain } from "./split-calls/plain-argument";

/** A call's arguments once they are read, whatever their spelling. */
export interface Request {
  input: Tensor;
  /** Counts from 0, or from the end when negative, whatever the framework counts from. */
  axis: number;
  argument: Argument;
  /** The other numeric parameters that were given, such as `num` and `keepdims`. */
  options: Readonly<Record<string, number>>;
  /** For each piece, the lengths that take the place of its cut axis, where a call reshapes its pieces. */
  unflattened?: number[][];
}

/** A request as a check sees it. `length` is that of the cut axis, or 0 when there is no such axis. */
export interface Attempt extends Request {
  length: number;
  /** The argument as a number (0 for a list), and as a list (empty for a number). */
  number: number;
  list: number[];
  /** The number by which the framework calls the first axis. */
  firstAxis: number;
}

/** One reason to refuse a call. */
export interface Check {
  /** The condition in a few words, for the reference. */
  when: string;
  raises: string | undefined;
  reason: RefusalReason;
  /** A sentence with the user's numbers when the check applies. */
  test(attempt: Attempt): string | false;
}

/** What a call does with one kind of argument. */
export interface Form {
  mode: Mode;
  rule: Rule;
  /** The first that applies is raised. */
  refuses: Check[];
  /** The cuts in the cases where the framework departs from its rule, and those cases in words. */
  except?: { when: string; cuts(attempt: Attempt): Cuts | false };
  /** The options that make the call do what this mode means. A printed call carries them. */
  options?: Record<string, number>;
  /** Where this form differs from its call. */
  coerces?: Coercions;
}

export interface Parameter {
  name: string;
  role: "input" | "axis" | "argument" | "option" | "ignored";
  /** For an argument, the modes that it can carry. */
  takes?: Mode[];
  /** For an argument that is one entry of a pair, which one. */
  entry?: 0 | 1;
  /** Its keyword where that differs: in the method form, for a list, or for a tensor. */
  methodName?: string;
  listName?: string;
  tensorName?: string;
  aliases?: string[];
  /** Absent when it is required. Null is Python's None. */
  default?: number | null;
  only?: "keyword" | "position";
}

/** The call goes on, or raises this class. */
export type Coercion = "accepts" | "keeps" | `${string}Error`;

/** What a call does with an argument of each unusual type. */
export interface Coercions {
  /** A float in place of a whole number. "accepts" drops its fraction, and "keeps" lets the checks see it. */
  float?: Coercion;
  floatInList?: Coercion;
  floatAxis?: Coercion;
  none?: Coercion;
  /** An integer tensor as the argument: one with no axes, one of shape (1,), or a longer one. */
  scalar?: Coercion;
  /** "number" reads it as its one value. Without this entry it is a vector like any other. */
  oneElement?: "number";
  vector?: Coercion;
  /** Where it differs for a tensor of integers other than int64. */
  narrowTensor?: Coercion;
  /** The same, for a tensor of another framework. */
  foreignScalar?: Coercion;
  foreignVector?: Coercion;
  /** In place of the tensor to split: another framework's tensor, a Python list, or a number. */
  foreignInput?: Coercion;
  listInput?: Coercion;
  numberInput?: Coercion;
  /** Which of those inputs are converted from 64 bits to 32. */
  narrows?: "list" | "foreign";
}

/** `source` credits the project, and the files for rules that were read. */
export type RuleSource =
  { kind: "recorded"; version: string; source: string } | { kind: "read"; source: string };

export interface Call {
  /** Unique. It is the name, except for a variant such as an older opset. */
  id: string;
  /** As the recordings name it: `torch.chunk`, `tfjs.split`. */
  name: string;
  /** What a menu shows. */
  title: string;
  /** As a snippet spells it: `tf.split` for `tfjs.split`. */
  path: string;
  parameters: Parameter[];
  forms: Form[];
  /** Tensors also have it as a method. */
  method?: boolean;
  /** For a call with no axis parameter, the axis that it cuts at each rank. */
  fixedAxis?: (rank: number) => number;
  /** The options that select this variant, and that a printed call carries. */
  variant?: Record<string, number>;
  /** "hidden" where the framework does not expose it. */
  memory: "view" | "copy" | "hidden";
  /** Whether the pieces lose the cut axis, where that does not follow from the mode. */
  removesAxis?: (request: Request) => boolean;
  /** Pieces that are left with no axes come back as scalars, which are copies. */
  scalarsAreCopies?: boolean;
  emptyIsShapeless?: boolean;
  /** Its pieces are known to come in a tuple, which cannot be changed. */
  givesTuple?: boolean;
  /** Autograd sees its pieces as the outputs of one step. Other calls slice each piece by itself. */
  returnedTogether?: boolean;
  /** It cuts the rows in a random order, so that only the widths of its pieces are known. */
  shuffles?: boolean;
  /** Reads arguments that are no plain axis and list, in the order of the parameters. */
  read?: (given: (Plain | undefined)[]) => Request;
  /** Where its rules come from, when that differs from its framework. */
  evidence?: RuleSource;
  /** It returns its one piece, not a sequence. */
  single?: boolean;
  /** What it does with arguments of other types. What is not listed was not recorded, and we say so. */
  coerces?: Coercions;
  /** As a method, it takes its list as separate arguments too. */
  spreadsList?: boolean;
  /** The order of its arguments before some version, in which old tutorials still call it. */
  formerOrder?: { until: string; roles: Parameter["role"][] };
  /** What the result depends on, such as a backend or a mode. */
  dependsOn?: string;
  /** The call in the framework's own language, where that is not the snippet's. */
  native?: (input: string, request: Request) => string;
}

/** How to write a tensor in a framework. Lengths come as text, since they can be names. */
export interface Spelling {
  imports: string[];
  language: "python" | "javascript";
  counting(total: string): string;
  reshape(tensor: string, lengths: string[]): string;
  full(lengths: string[], value: string): string;
  random(lengths: string[]): string;
  literal(nested: string): string;
  /** Its integers have 64 bits unless a dtype says otherwise. */
  wideIntegers?: boolean;
}

/** What a framework has beside its split calls. */
export interface Library {
  /** By path, with the usual alias: `torch.arange`, `np.random.rand`. */
  functions: Record<string, LibraryEntry>;
  /** By name. Indexing and operators go by Python's names: `__getitem__`, `__add__`, `__imul__`, `__len__`. */
  methods: Record<string, LibraryEntry>;
  properties: Record<string, LibraryEntry>;
}

export interface Framework {
  id: string;
  title: string;
  /** The modules that an import can name, each with its usual alias: `{ "jax.numpy": "jnp" }`. */
  modules: Record<string, string>;
  /** Where its rules come from. */
  evidence: RuleSource;
  /** Where calls give the same result, a better known framework's is shown first. */
  lesserKnown?: boolean;
  /** The language of its native calls, when snippets use a notation of ours. */
  nativeLanguage?: string;
  /** The number of the first axis. Negative axes exist only where it is 0. */
  firstAxis?: 1;
  /** The framework that makes its tensors, when it has none of its own. */
  tensorsFrom?: string;
  spelling: Spelling;
  library?: Library;
  calls: Call[];
  /** Calls that are read where a snippet has them, and never offered in a menu, a comparison, a port or a fix. */
  rareCalls?: Call[];
  /** The class through which a method can be called as a function: `torch.Tensor.chunk(x, 2)`. */
  tensorClass?: string;
}
