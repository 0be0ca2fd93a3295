import type { Mode } from "../../core/partitions/cuts";
import { normalizeAxis } from "../../core/tensor/shape";
import type { Call, Parameter, Request } from "../types";

export function defineCall(call: Omit<Call, "id" | "title" | "path"> & Partial<Call>): Call {
  return { id: call.name, title: call.path ?? call.name, path: call.name, ...call };
}

export function input(name: string, more?: Partial<Parameter>): Parameter {
  return { name, role: "input", ...more };
}

export function argument(name: string, takes: Mode[], more?: Partial<Parameter>): Parameter {
  return { name, role: "argument", takes, ...more };
}

export function axis(name = "axis", more: Partial<Parameter> = { default: 0 }): Parameter {
  return { name, role: "axis", ...more };
}

export function option(name: string, value: number | null = null): Parameter {
  return { name, role: "option", default: value };
}

export function ignored(name: string): Parameter {
  return { name, role: "ignored", default: null };
}

/** The calls that cut a fixed axis, each with the least rank that it is meant for. */
export const DIRECTIONS: { name: string; leastRank: number; fixedAxis(rank: number): number }[] = [
  { name: "hsplit", leastRank: 1, fixedAxis: (rank) => (rank === 1 ? 0 : 1) },
  { name: "vsplit", leastRank: 2, fixedAxis: () => 0 },
  { name: "dsplit", leastRank: 3, fixedAxis: () => 2 },
];

/** A request's axis counted from 0, for a language that has no negative axes. */
export function axisFromZero({ input, axis }: Request): number {
  return normalizeAxis(axis, input.shape.length) ?? (axis < 0 ? input.shape.length : axis);
}
