/** A whole number as people type it, with or without separators between thousands. */
export function readInteger(text: string): number | undefined {
  const plain = text.trim().replace("−", "-");
  if (!/^[-+]?(\d+|\d{1,3}([,_ ]\d{3})+)$/.test(plain)) return undefined;
  const number = Number(plain.replace(/[,_ ]/g, ""));
  return Number.isSafeInteger(number) ? number + 0 : undefined;
}
