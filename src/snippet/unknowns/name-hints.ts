// What the names in a snippet tell of things that it does not define. A name counts by its whole words.

/** The words of `saveCheckpoint` or `self.n_heads`, in lower case. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

const LOOKING_WORDS = new Set([
  ...[
    "print",
    "pprint",
    "display",
    "summary",
    "info",
    "debug",
    "log",
    "logger",
    "logging",
    "warn",
    "warning",
  ],
  ...["assert", "check", "gradcheck"],
  ...["save", "savez", "savetxt", "savemat", "dump", "dumps", "write", "writer", "writerow", "writerows"],
  ...["plot", "lineplot", "histplot", "boxplot", "show", "imshow", "matshow", "imsave", "imwrite"],
]);

/** These leave their arguments alone, but `append_sizes` need not. */
const LOOKING_NAMES = ["append", "backward", "dir", "hash", "id"];

/** Whether a function prints, logs, checks or saves what it is given, as `save_image` does and `load_checkpoint` does not. */
export function onlyLooks(name: string): boolean {
  return LOOKING_NAMES.includes(name) || wordsOf(name).some((word) => LOOKING_WORDS.has(word));
}
