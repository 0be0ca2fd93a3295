/** A whole number as people type it, with or without separators between thousands. */
export function readInteger(text: string): number | undefined {
  const plain = text.trim().replace("−", "-");
  if (!/^[-+]?(\d+|\d{1,3}([,_ ]\d{3})+)$/.test(plain)) return undefined;
  const number = Number(plain.replace(/[,_ ]/g, ""));
  return Number.isSafeInteger(number) ? number + 0 : undefined;
}

/** Thousands in a list: `1,024` can be nothing else, and `6,276` is one number where a comma and a space part entries. */
function withoutThousands(text: string): string {
  return text.replace(/\d+(,\d+)*/g, (run) =>
    /^\d{1,2}(,\d{3})+$/.test(run) && (run.includes(",0") || /, \S/.test(text))
      ? run.replaceAll(",", "")
      : run,
  );
}

/** A list of whole numbers, apart by commas or spaces, with or without its brackets. */
export function readIntegers(text: string): number[] | undefined {
  const entries =
    withoutThousands(text)
      .replace(/^\s*[[(]|[\])]\s*$/g, "")
      .match(/[^\s,]+/g) ?? [];
  const numbers = entries.map(readInteger);
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}
