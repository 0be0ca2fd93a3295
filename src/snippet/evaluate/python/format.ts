// Values as text: `str`, `repr`, f-strings, `format` and `%`.

import { LIMITS } from "../../../core/limits";
import type { Interpreter } from "../../state/interpreter";
import { unsupported } from "../../values/errors";
import { isShape, type Value } from "../../values/value";

/** Python writes a float in positional form between these powers of ten, and JavaScript between wider ones. */
const [SMALLEST_PLAIN, LARGEST_PLAIN] = [1e-4, 1e16];

function floatText(value: number): string {
  if (Number.isNaN(value)) return "nan";
  if (!Number.isFinite(value)) return value > 0 ? "inf" : "-inf";
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const size = Math.abs(value);
  if (size < SMALLEST_PLAIN || size >= LARGEST_PLAIN)
    return value.toExponential().replace(/(?<=e[-+])\d$/, "0$&");
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

export function reprOf(interpreter: Interpreter, value: Value, depth = 0): string {
  interpreter.budget.spend(1);
  switch (value.kind) {
    case "int":
      return String(value.value);
    case "float":
      return floatText(value.value);
    case "bool":
      return value.value ? "True" : "False";
    case "none":
      return "None";
    case "str":
      interpreter.budget.spend(value.value.length);
      return /^[ -&(-[\]-~]*$/.test(value.value) ? `'${value.value}'` : unsupported();
    case "list":
    case "tuple": {
      // A shape prints differently in each framework.
      if (value.names || depth > LIMITS.nesting || isShape(value)) unsupported();
      interpreter.changes.checkKnown(value.items);
      const items = value.items.map((item) => reprOf(interpreter, item, depth + 1)).join(", ");
      if (value.kind === "list") return `[${items}]`;
      return value.items.length === 1 ? `(${items},)` : `(${items})`;
    }
    default:
      return unsupported();
  }
}

export function strOf(interpreter: Interpreter, value: Value): string {
  return value.kind === "str" ? value.value : reprOf(interpreter, value);
}

const DEFAULT_DIGITS = 6;
const MOST_DIGITS = 20;

/** A number with so many decimals. On an exact tie JavaScript rounds up and Python to even, so that is mended. */
export function withDecimals(value: number, digits: number): string {
  if (!(Math.abs(value) < LARGEST_PLAIN) || digits > MOST_DIGITS) unsupported();
  // Only a multiple of a small power of 2 can be an exact tie.
  if (!Number.isInteger(value * 2 ** (digits + 1))) return value.toFixed(digits);
  const exact = value.toFixed(digits + 1);
  const kept = exact.slice(0, exact.indexOf(".") + digits + 1).replace(/\.$/, "");
  const isTie = /^\.?50*$/.test(exact.slice(kept.length));
  return isTie && Number(kept.at(-1)) % 2 === 0 ? kept : value.toFixed(digits);
}

const FORMAT = /^(?:(?<fill>.)?(?<align>[<>]))?(?<zero>0)?(?<width>\d*)(?:\.(?<digits>\d+))?(?<type>[dfs]?)$/;

function fitsFormat({ kind }: Value, type: string | undefined, digits: string | undefined): boolean {
  const isNumber = kind === "int" || kind === "float";
  if (type === "f") return isNumber;
  if (digits) return false;
  return type === "d" ? kind === "int" : kind === "str" || (isNumber && !type);
}

/** `format(value, spec)`, for widths, alignment and fixed decimals. */
export function formatBySpec(interpreter: Interpreter, value: Value, spec: string): string {
  if (!spec) return strOf(interpreter, value);
  const { fill, align, zero, width, digits, type } = FORMAT.exec(spec)?.groups ?? unsupported();
  const isNumber = value.kind === "int" || value.kind === "float";
  if (!fitsFormat(value, type, digits)) unsupported();
  const text =
    type === "f" && isNumber
      ? withDecimals(value.value, Number(digits ?? DEFAULT_DIGITS))
      : strOf(interpreter, value);
  const length = Number(width);
  interpreter.budget.spend(length);
  if (zero && isNumber && !align) return zeroFilled(text, length);
  const filler = fill ?? zero ?? " ";
  return (align ?? (isNumber ? ">" : "<")) === ">"
    ? text.padStart(length, filler)
    : text.padEnd(length, filler);
}

export function zeroFilled(text: string, width: number): string {
  const sign = /^[-+]/.exec(text)?.[0] ?? "";
  return sign + text.slice(sign.length).padStart(width - sign.length, "0");
}

/** `template % values`. */
export function formatWithPercent(interpreter: Interpreter, template: string, values: Value): string {
  const left = values.kind === "tuple" ? [...values.items] : [values];
  interpreter.budget.spend(template.length);
  const text = template.replace(/%([\d.]*)(.?)/g, (_, size: string, type: string) => {
    if (type === "%") return "%";
    const value = left.shift() ?? unsupported();
    if (type === "d" || type === "f") return formatBySpec(interpreter, value, size + type);
    return type === "s" && !size ? charged(interpreter, strOf(interpreter, value)) : unsupported();
  });
  return left.length > 0 ? unsupported() : text;
}

/** `template.format(…)`. */
export function formatWithBraces(
  interpreter: Interpreter,
  template: string,
  positional: Value[],
  keywords: Map<string, Value>,
): string {
  let place = 0;
  return template.replace(
    /\{\{|\}\}|\{(\w*)(?::([^{}]*))?\}|[{}]/g,
    (part, name: string | undefined, spec = "") => {
      if (part === "{{" || part === "}}") return part.charAt(0);
      if (name === undefined) unsupported();
      const value = keywords.get(name) ?? positional[name === "" ? place++ : Number(name)] ?? unsupported();
      return charged(interpreter, formatBySpec(interpreter, value, spec));
    },
  );
}

/** Each character that is made costs a step. */
export function charged({ budget }: Interpreter, text: string): string {
  budget.spend(text.length);
  return text;
}
