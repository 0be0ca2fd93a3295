/** A whole number as people type it, with or without separators between thousands. */
export function readInteger(text: string): number | undefined {
  const plain = text.trim().replace("−", "-");
  if (!/^[-+]?(\d+|\d{1,3}([,_ ]\d{3})+)$/.test(plain)) return undefined;
  const number = Number(plain.replace(/[,_ ]/g, ""));
  // Adding 0 turns -0 into 0.
  return Number.isSafeInteger(number) ? number + 0 : undefined;
}

/** A comma that may stand inside a number, as in `1,224`. */
const THOUSANDS_COMMA = /(?<=\d),(?=\d{3}(?!\d))/;

/** Each doubtful comma doubles the readings, so the rarest are dropped beyond this many. */
const MOST_READINGS = 256;

/**
 * Each way to read a list of whole numbers, with commas or spaces between them and with or without brackets.
 * `1,224, 3` gives [1, 224, 3] and then [1224, 3]. There is no reading of text that is not such a list.
 */
export function integerListReadings(text: string): number[][] {
  const words = text.replace(/^\s*[[(]|[\])]\s*$/g, "").split(THOUSANDS_COMMA);
  let readings = [entriesOf(words[0] ?? "")];
  for (const word of words.slice(1)) {
    const [group = "", ...later] = entriesOf(word);
    const apart = readings.map((entries) => [...entries, group, ...later]);
    const joined = readings
      .filter((entries) => /^[-−+]?[1-9]\d{0,2}(,|$)/.test(entries.at(-1) ?? ""))
      .map((entries) => [...entries.with(-1, `${entries.at(-1)},${group}`), ...later]);
    // Nobody writes 24 as 024, so `1,024` is one number.
    const isJoined = group.startsWith("0") && joined.length > 0;
    readings = isJoined ? joined : [...apart, ...joined].slice(0, MOST_READINGS);
  }
  return readings
    .map((entries) => entries.map(readInteger))
    .filter((numbers): numbers is number[] => !numbers.includes(undefined));
}

function entriesOf(text: string): string[] {
  return text.match(/[^\s,]+/g) ?? [];
}
