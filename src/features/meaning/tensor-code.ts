import { sum } from "../../core/lists";
import { sizes } from "../../core/rules/by-list";
import { respell } from "../../edit/call-edits";
import { findArgument } from "../../edit/find-argument";
import { printCall, printMethod } from "../../edit/print";
import { findFramework } from "../../frameworks/registry";
import type { Framework } from "../../frameworks/types";
import type { TensorNode } from "../../operations/tensor-node";
import type { Trace } from "../../snippet/trace";

type Length = string | number;

/** Writes reshapes, permutations, splits and joins as one framework spells them. */
export class TensorCode {
  private constructor(
    private readonly trace: Trace,
    private readonly framework: Framework,
  ) {}

  /** For the framework of the first of these tensors that has one. A `# given` tensor has none. */
  static for(trace: Trace, ...nodes: TensorNode[]): TensorCode | undefined {
    const framework = findFramework(nodes.find((node) => node.framework)?.framework ?? "torch");
    return framework?.library && framework.spelling.language === "python"
      ? new TensorCode(trace, framework)
      : undefined;
  }

  reshape(tensor: string, lengths: readonly Length[]): string {
    if (this.hasMethod("reshape")) return `${tensor}.reshape(${lengths.join(", ")})`;
    return `${this.functionNamed("reshape")}(${tensor}, [${lengths.join(", ")}])`;
  }

  permute(tensor: string, order: readonly number[]): string {
    const swapped = order.filter((axis, place) => axis !== place).reverse();
    if (this.hasMethod("permute"))
      return swapped.length === 2
        ? `${tensor}.transpose(${swapped.join(", ")})`
        : `${tensor}.permute(${order.join(", ")})`;
    if (this.hasMethod("transpose")) return `${tensor}.transpose(${order.join(", ")})`;
    return `${this.functionNamed("transpose")}(${tensor}, [${order.join(", ")}])`;
  }

  join(list: string, axis: number): string {
    return `${this.functionNamed("cat", "concatenate", "concat")}(${list}, ${axis})`;
  }

  /** `like` is any tensor of the same framework. */
  split(tensor: string, widths: number[], axis: number, like: TensorNode): string {
    const length = sum(widths);
    const cuts = sizes.cut(length, 0, widths);
    const modes = new Set(widths).size === 1 ? (["count"] as const) : (["sizes", "positions"] as const);
    for (const call of this.framework.calls.filter(({ fixedAxis }) => !fixedAxis)) {
      const [argument] = modes.flatMap(
        (mode) =>
          (call.forms.some((form) => form.mode === mode) && findArgument(call, mode, cuts, length)) || [],
      );
      if (!argument) continue;
      const request = { input: like.tensor, axis, argument, options: {} };
      if (call.method) return `${tensor}.${printMethod(call, request, {})}`;
      return respell(this.trace, call.path) + printCall(call, tensor, request).slice(call.path.length);
    }
    return tensor;
  }

  private hasMethod(name: string): boolean {
    return Object.hasOwn(this.framework.library?.methods ?? {}, name);
  }

  private functionNamed(...names: string[]): string {
    const paths = Object.keys(this.framework.library?.functions ?? {});
    const [path = ""] = names.flatMap((name) => paths.filter((each) => each.endsWith(`.${name}`)));
    return respell(this.trace, path);
  }
}
