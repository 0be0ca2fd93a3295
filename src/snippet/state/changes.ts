import { latest, memoryOf, type TensorNode } from "../../operations/tensor-node";
import { unsupported } from "../values/errors";
import type { Variable } from "../values/scope";
import { identityOf, type Value } from "../values/value";
import type { StepBudget } from "./step-budget";

/** What was changed since some point: each variable with the values that it has had, oldest first, and each container. */
export interface ChangeLog {
  variables: Map<Variable, (Value | undefined)[]>;
  containers: Set<object>;
}

type ChangeEntry = { variable: Variable; earlier: Value | undefined } | { container: object };

const CHANGEABLE: Value["kind"][] = ["list", "dict", "set", "lazy", "iterator", "tensor"];

/** Keeps track of what the snippet changes, so that a change can be undone or forgotten. */
export class Changes {
  /** Containers and tensors that code we cannot follow may have changed. They read as unknown. */
  readonly spoiled = new WeakSet<object>();
  /** Lists that no longer match their literal. */
  readonly altered = new WeakSet<object>();
  private readonly aliases = new WeakMap<object, Set<TensorNode>>();
  private readonly entries: ChangeEntry[] = [];

  constructor(
    private readonly budget: StepBudget,
    /** Only what happens on an uncertain path can have to be undone or forgotten, so nothing else is logged. */
    private readonly isWatched: () => boolean,
  ) {}

  /** A point in time, for `since`. */
  get mark(): number {
    return this.entries.length;
  }

  since(mark: number): ChangeLog {
    this.budget.read(this.entries.length - mark);
    const log: ChangeLog = { variables: new Map(), containers: new Set() };
    for (const entry of this.entries.slice(mark)) {
      if ("container" in entry) log.containers.add(entry.container);
      else {
        const values = log.variables.get(entry.variable) ?? [];
        values.push(entry.earlier);
        log.variables.set(entry.variable, values);
      }
    }
    return log;
  }

  set(variable: Variable, value: Value | undefined): void {
    if (this.isWatched()) this.entries.push({ variable, earlier: variable.value });
    variable.value = value;
  }

  /** Notes that a list is changed in place. */
  alter(container: object): void {
    this.altered.add(container);
    this.touch(container);
  }

  /** The same for something whose literal is never edited, such as a dict, a set or an iterator. */
  touch(container: object): void {
    if (this.isWatched()) this.entries.push({ container });
  }

  spoil(value: Value): void {
    const identity = CHANGEABLE.includes(value.kind) && identityOf(value);
    if (identity) this.spoiled.add(identity);
  }

  isSpoiled(value: Value): boolean {
    const identity = identityOf(value);
    return identity !== undefined && this.spoiled.has(identity);
  }

  /** Notes that a tensor which we made up, to stand for one of several, may be `original`. */
  addAlias(standIn: TensorNode, original: TensorNode): void {
    const memory = memoryOf(standIn);
    const originals = this.aliases.get(memory) ?? new Set();
    const indirect = this.aliasesOf(original);
    this.budget.read(indirect.length);
    for (const node of [original, ...indirect]) if (latest(node).tensor.known) originals.add(node);
    this.aliases.set(memory, originals);
  }

  /** The known tensors that a write to this one may change, although they do not share its memory here. */
  aliasesOf(node: TensorNode): TensorNode[] {
    return [...((node.memory && this.aliases.get(node.memory)) ?? [])];
  }

  /** Gives up on a container whose contents are no longer known. */
  checkKnown(container: object): void {
    if (this.spoiled.has(container)) unsupported();
  }
}
