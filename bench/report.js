export function quantile(samples, share) {
  return samples.toSorted((one, other) => one - other)[Math.floor((samples.length - 1) * share + 0.5)];
}

export const median = (samples) => quantile(samples, 0.5);

/** Three significant digits. */
export const figure = (number) =>
  Number(number.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });

export const duration = (milliseconds) =>
  milliseconds < 1 ? `${figure(milliseconds * 1000)} µs` : `${figure(milliseconds)} ms`;

export const mebibytes = (bytes) => `${(bytes / 2 ** 20).toFixed(2)} MiB`;

/** A figure against the most that it should be. */
export const judged = (number, target, format = figure) =>
  `${format(number)}${number > target ? " (**miss**)" : ""}`;

export function table(title, head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return `### ${title}\n\n${lines.join("\n")}`;
}
