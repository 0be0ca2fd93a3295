const INNERMOST_BRACKETS = /[([][^()[\]]*[)\]]/g;

function outsideBrackets(text: string): string {
  let outside = text;
  while (outside.search(INNERMOST_BRACKETS) >= 0) outside = outside.replace(INNERMOST_BRACKETS, "");
  return outside;
}

/** Whether an expression has an operator outside all brackets, as `a + b` and `a if c else b` do. */
export function needsBrackets(text: string): boolean {
  const outside = outsideBrackets(text);
  return /[^\p{L}\d_.\s]/u.test(outside) || /\w\s+\w/.test(outside);
}

/** An expression that can be indexed, or that a method can be called on. */
export function asReceiver(text: string): string {
  return needsBrackets(text) ? `(${text})` : text;
}
