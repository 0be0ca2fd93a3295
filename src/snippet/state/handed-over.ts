import type { Span } from "../../core/span";
import { latest, memoryOf } from "../../operations/tensor-node";
import type { AssumedPath } from "../trace";
import { identityOf, type Value } from "../values/value";

/** A write to a tensor is seen through all its views. One whose values are unknown has nothing to lose. */
function contentsOf(value: Value): object | undefined {
  if (value.kind !== "tensor") return identityOf(value);
  return latest(value.node).tensor.known ? memoryOf(value.node) : undefined;
}

export interface KeptArgument extends AssumedPath {
  /** The function's name says that it only looks, as `save_image` does. That earns a remark, and no note. */
  isLikely: boolean;
}

/**
 * What the snippet has handed to unknown functions, which are taken to leave it alone. That becomes an assumption only
 * when it is read again, as `sizes` is in `n = total(sizes); x.split(sizes)`.
 */
export class HandedOver {
  /** The likely assumptions on which a result rests. */
  readonly likely = new Set<KeptArgument>();
  private readonly assumptions = new Map<object, KeptArgument>();
  /** The reads since the last `takeAssumptions`, by the span in their value's origin. */
  private readonly reads = new Map<Span, KeptArgument>();

  /** Whether a value rests on an assumption already that is at least as doubtful. */
  covers(value: Value, isLikely: boolean): boolean {
    const earlier = this.assumptionFor(value);
    return earlier !== undefined && (isLikely || !earlier.isLikely);
  }

  add(value: Value, assumption: KeptArgument): void {
    const contents = contentsOf(value);
    if (contents && !this.covers(value, assumption.isLikely)) this.assumptions.set(contents, assumption);
  }

  noteRead(value: Value, span: Span): void {
    const assumption = this.assumptionFor(value);
    if (assumption) this.reads.set(span, assumption);
  }

  /** Takes back the read that gave a value, when nothing known comes of its contents, as in `print(x)` or `x.shape`. */
  dismissRead({ origin }: Value): void {
    if (origin) this.reads.delete(origin.span);
  }

  takeAssumptions(): AssumedPath[] {
    const taken = [...this.reads.values()];
    this.reads.clear();
    for (const assumption of taken) if (assumption.isLikely) this.likely.add(assumption);
    return taken.filter(({ isLikely }) => !isLikely);
  }

  private assumptionFor(value: Value): KeptArgument | undefined {
    const contents = this.assumptions.size > 0 ? contentsOf(value) : undefined;
    return contents && this.assumptions.get(contents);
  }
}
