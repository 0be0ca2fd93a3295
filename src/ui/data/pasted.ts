/** What a console shows before a tensor: the command that printed it, or a label. */
const LEAD =
  /^(?:```\w*\s+)?(?:(?:>>>|In ?\[\d+\]:) *(?:[\w.]+|print\([\w.]+\))\s+)?(?:Out ?\[\d+\]:\s*)?(?:Parameter containing:\s*|Tensor\s+)?/;
/** What a framework prints before the numbers: `tensor(`, `array(`, `<tf.Tensor: … numpy=`. */
const WRAPPER =
  /^(?:<tf\.(?:Tensor|Variable)\b.*?numpy=\s*(?:array\()?|(?:tf\.Tensor|tensor|(?:Device)?Array|array|matrix)\()/;
/** What it prints after them, such as `, dtype=float32` or `, grad_fn=<AddBackward0>`. */
const ANNOTATION =
  /,\s*(?:dtype|device|grad_fn|requires_grad|shape|size|weak_type)=(?:\([^()]*\)|<[^<>]*>|'[^']*'|[^,()<>\s]+)/g;
/** Numbers, truth values and brackets, and the end of a wrapper or of a fence. */
const ONLY_VALUES = /^(?:[-+\u2212\d.,\s[\]]|(?<=[\d.])[ej]|nan|inf(?:inity)?|true|false)+[)>]*\s*(?:```)?$/i;
/** A cell of a table, perhaps quoted: `-1.5e3`, `"1,024"`, `nan`. */
const NUMBER = /^"?[-+\u2212]?(?:[\d.][\d.,]*(?:e[-+]?\d+)?|nan|inf)"?$/i;
/** An assignment or a call, outside a comment. */
const STATEMENT = /^(?!\s*#|"?sep=)(?:\s*[\w.]+(?:, *\w+)* *=|.*[a-z]\.[a-z_]+\()/im;
/** Only this many characters decide, since a paste can be megabytes long. */
const LOOKED_AT = 4000;

function isTable(text: string, leastRows: number): boolean {
  const lines = text.split(/[\r\n]+/).filter((line) => /[\p{L}\d]/u.test(line) && !/^\s*#/.test(line));
  const rows = lines.filter((line) => {
    const cells = line.split(/[\s,;|]+/).filter(Boolean);
    return cells.filter((cell) => NUMBER.test(cell)).length * 2 >= cells.length;
  });
  return rows.length >= leastRows && rows.length * 2 >= lines.length && !STATEMENT.test(text);
}

/** Where a paste lands: outside the editor, on an empty line of it, or within a line of code. */
export type PasteTarget = "page" | "empty line" | "code";

/** Whether pasted text is a printed tensor or a table. Code, and numbers that may be part of code, are not. */
export function isData(pasted: string, landing: PasteTarget): boolean {
  const text = pasted.trim().slice(0, LOOKED_AT).replace(LEAD, "");
  const body = text.replace(WRAPPER, "").replace(ANNOTATION, "");
  // The look may have ended in the middle of a word.
  const values = pasted.length > LOOKED_AT ? body.replace(/,?\s*[a-z][^[\]]*$/i, "") : body;
  if (WRAPPER.test(text)) return ONLY_VALUES.test(values);
  if (text.startsWith("[")) {
    // NumPy prints `[1 2 3]`, which no Python list looks like.
    const isPython = !/[\d.]\s+[-\d]/.test(text);
    const mayBeSizes = /^\[[-\d, ]*\]$/.test(text);
    const isCode = isPython && (landing === "code" || (landing === "empty line" && mayBeSizes));
    return ONLY_VALUES.test(values) && !isCode;
  }
  if (landing === "code" && /,\s*\n|^\s*\[|\]\s*,?$/m.test(text)) return false;
  return isTable(text, landing === "page" && /\d[\s,;]+[-\d]/.test(text) ? 1 : 2);
}
