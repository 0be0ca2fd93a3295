import type { MismatchKind } from "../core/moves/mismatch";
import type { StridedShape } from "../core/moves/strides";
import type { DType } from "../core/tensor/dtype";
import type { Tensor } from "../core/tensor/tensor";

/** How a framework that shows strides lays out its results. Undefined strides are row-major. */
export interface MemoryRules {
  /** For a result that is computed element by element from these operands. */
  elementwiseStrides(shape: number[], operands: StridedShape[]): number[];
  /** For a copy that keeps the order in which its input lies. */
  copyStrides(input: Tensor): number[];
  joinStrides(shape: number[], parts: Tensor[]): number[] | undefined;
  /** No stride is negative: a slice cannot run backwards, and a flip is a copy. */
  forwardStridesOnly?: boolean;
  /** An axis of length 1 that indexing or expanding adds gets the stride that it would have in row-major order. */
  packsAddedAxes?: boolean;
  /** Sums, running totals and matrix products lie in the order of the input's axes. */
  totalsKeepOrder?: boolean;
  /** An axis that is indexed by a list lies outermost in the result. */
  listedAxisOutermost?: boolean;
  /** The tensors that `nonzero` gives for the axes are the columns of one row-major table. */
  interleavesIndices?: boolean;
  /** A number raised to a tensor's power is row-major, whatever the tensor's order. */
  powersOfNumbersAreRowMajor?: boolean;
}

interface DTypeTraits {
  /** The alias under which its dtypes are found: `np` for `np.float32`. */
  dtypeModule: string;
  /** What Python's ints and floats become. */
  int: DType;
  float: DType;
  /** What `dtype=float` means, where that is not `float`. */
  pythonFloat?: DType;
  /** What dividing integers of each dtype gives, where that is not `float`. */
  quotients?: Partial<Record<DType, DType>>;
  /** A dtype cannot be given as a string, or as another framework's. */
  ownDtypesOnly?: boolean;
  /** The narrowest result of `exp` and its like on integers, where that is not `float`. */
  narrowestFloat?: DType;
  /** It has no 64-bit dtypes, and takes the 32-bit ones for them. */
  lacks64Bits?: boolean;
  /** It makes float32 of a NumPy array of float64, although it has that dtype. */
  narrowsNumpyDoubles?: boolean;
  neverMixesDtypes?: boolean;
  /** An integer and a float meet in a float wide enough for the integer: int32 and float32 in float64. */
  floatsHoldIntegers?: boolean;
  /** A tensor with no axes changes a result's dtype only when it is of a higher category, as a number does. */
  scalarTensorsYield?: boolean;
  /** It has one kind of number, which it makes a float tensor. */
  numbersAreFloatTensors?: boolean;
  /** An integer that a dtype cannot hold wraps around. Other frameworks may refuse it. */
  wrapsIntegers?: boolean;
  /** It sums narrow integers as `int`, or unsigned ones as uint64. Without this, such a sum is not understood. */
  widensSums?: "to-int" | "keeping-unsigned";
}

interface ArithmeticTraits {
  refusesToSubtractBools?: boolean;
  /** `2 / x` is computed as `2 * (1 / x)`, which rounds twice. */
  dividesByReciprocal?: boolean;
  /** `//` does not round negative integers as Python does. */
  floorDivisionDiffers?: boolean;
  /** `//` and `%` of floats give what they give in Python. */
  dividesFloatsAsPython?: boolean;
  /** A mean is the sum divided by the count, and not multiplied by its reciprocal. */
  meansAreQuotients?: boolean;
  meanNeedsFloats?: boolean;
  /** A matrix product takes no vectors. */
  productsNeedMatrices?: boolean;
  productsNeedOneDtype?: boolean;
}

interface TensorTraits {
  /** Without these rules it shows no layout, and no tensor is a view of another. */
  memory?: MemoryRules;
  /** It records steps for gradients, and the weights of its layers require one. */
  hasAutograd?: boolean;
  /** A result with no axes is a scalar: a copy that cannot be changed. */
  hasScalars?: boolean;
  /** It adds fewer floats than this one after another, so that their total is known to the last bit. */
  foldsInOrderBelow?: number;
  /** Its functions take neither lists nor another framework's tensors as tensors. */
  ownTensorsOnly?: boolean;
  /** Only the functions of these names take a list as a tensor, and the others refuse one. */
  takesListsOnlyIn?: string[];
  /** A tensor cannot be made from a list of tensors that have axes. */
  listsHoldOnlyScalars?: boolean;
  /** What it then raises for a list of longer tensors, where that was recorded. */
  listOfTensorsRaises?: { integers: string; floats: string };
  /** Whether a list can be an index: as in `x[[0, 2]]`, only as in `x[:, [0, 2]]` (the default), or never. */
  indexLists?: "anywhere" | "in-tuples" | "never";
  /**
   * Several lists, slices and integers can be in one index. An integer either selects before the lists are looked at, or
   * counts as one of them. Without this, only one flat list among whole axes is understood.
   */
  integersBesideLists?: "select-first" | "count-as-lists";
  /** It takes an integer in a tuple, as in `x[0, 9]`, by slicing and squeezing. A lone integer is never checked. */
  squeezesTupleIndices?: boolean;
  /** A boolean tensor can be an index, as in `x[x > 0]`. */
  indexesByMask?: boolean;
  /** Its `.shape` is a list. */
  shapeIsList?: boolean;
  /** A range that runs backwards is empty, and no error. */
  emptyRanges?: boolean;
  /** A range of fractions is worked out in its own dtype, from its step or from the difference of its first two numbers. */
  roundedRanges?: "by-step" | "by-difference";
}

/** The error class for each kind of mismatch. With null, or with none at all, the call is not understood. */
export type ErrorClasses = { [Kind in MismatchKind]?: string | null };

/** How one framework's tensors differ from the others', apart from the names of its functions. */
export interface Dialect extends DTypeTraits, ArithmeticTraits, TensorTraits {
  /** Keywords that any function may be given and that change nothing that is shown, such as a device. */
  ignoredKeywords: string[];
  /** For a keyword, another that it takes in its place. */
  keywordAliases?: Record<string, string>;
  /** `other` is the class for the kinds that are not listed. */
  raises: ErrorClasses & { other?: string };
  /** Where a function or method of this name departs from `raises`. */
  raisesIn?: Record<string, ErrorClasses>;
}
