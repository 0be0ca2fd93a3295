/** From 3.12 on, Python carries the rounding error of each addition along, so `sum([0.7, 0.2, 0.1])` is 1.0. */
export function compensatedSum(numbers: number[]): number {
  let [total, lost] = [0, 0];
  for (const number of numbers) {
    const next = total + number;
    lost += Math.abs(total) >= Math.abs(number) ? total - next + number : number - next + total;
    total = next;
  }
  return Number.isFinite(lost) ? total + lost : total;
}

/** This and `firstOutside` are loops because, in a small split by a list, callbacks cost more than the rest of the call. */
export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (let place = 0; place < numbers.length; place++) total += numbers[place] ?? 0;
  return total;
}

/** The place of the first number outside a range, or -1. */
export function firstOutside(numbers: readonly number[], least: number, most = Infinity): number {
  for (let place = 0; place < numbers.length; place++) {
    const number = numbers[place] ?? 0;
    if (number < least || number > most) return place;
  }
  return -1;
}

/** Consecutive groups of this many values. */
export function groupsOf<Item>(values: readonly Item[], size: number): Item[][] {
  return Array.from({ length: size && values.length / size }, (_, group) =>
    values.slice(group * size, (group + 1) * size),
  );
}
