// What the names in a snippet tell of things that it does not define.

/** The words of `saveCheckpoint` or `self.n_heads`, in lower case. */
function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

const LOOKING_WORDS = new Set([
  ...["print", "pprint", "display", "summary"],
  ...["info", "debug", "log", "logger", "logging", "warn", "warning"],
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

/** Whether a context manager catches errors, as `suppress`, `pytest.raises` and `assertRaisesRegex` do. */
export function expectsErrors(name: string): boolean {
  return wordsOf(name).some((word) => word === "raises" || word === "suppress");
}

function endsInAny(name: string, endings: string[]): boolean {
  return endings.some((ending) => name.endsWith(ending));
}

const SEPARATOR_ENDINGS = ["sep", "separator", "token", "maxsplit"];
const SEPARATOR_PARTS = ["delim", "marker", "prefix", "suffix", "pattern", "newline"];

/** Whether the argument of a `split` is named as a string's is: `os.sep`, `eos_token`. */
export function namesSeparator(written: string): boolean {
  const name = written.toLowerCase();
  return endsInAny(name, SEPARATOR_ENDINGS) || SEPARATOR_PARTS.some((part) => name.includes(part));
}

/** Modules, splitters of datasets and groups of processes, which have a `split` or other methods as tensors do. */
const OTHER_OWNERS = new Set([
  ...["self", "cls", "os", "re", "shlex", "path", "random", "xp", "np", "knp", "numpy", "backend"],
  ...["kf", "skf", "kfold", "skfold", "cv", "splitter", "pg", "comm"],
]);
const OTHER_OWNER_ENDINGS = ["regex", "pattern", "group", "mesh"];

/** Whether something unknown before a dot is named as no tensor is: `kfold`, `array_ops`, `tp_group`. */
export function namesNoTensor(written: string): boolean {
  const name = written.toLowerCase();
  return OTHER_OWNERS.has(name) || name.includes("_ops") || endsInAny(name, OTHER_OWNER_ENDINGS);
}

const AXIS_ENDINGS = [".axis", "_axis", "split_dim", "cat_dim", "chunk_dim"];
const LIST_ENDINGS = ["sizes", "sections", "splits", "indices", "lengths", "lens", "_dims", "list", "shape"];
const COUNT_ENDINGS = ["head", "heads", "group", "groups"];
const COUNT_PARTS = ["world", "ratio", "factor", "batch", "bsz"];
/** `n_layers` and `self.num_experts`, but not `n_embd`, which is a width. */
const COUNT_PREFIX = /(^|[._])(n|num)_(?!embd)/;

/** What an unknown value most likely is. It only orders the search for an answer, each of which is tried. */
export function likelyMeaning(text: string): "axis" | "list" | "count" | "width" {
  if (text === "axis" || endsInAny(text, AXIS_ENDINGS)) return "axis";
  if (endsInAny(text.replace(/\(\)$/, ""), LIST_ENDINGS)) return "list";
  const isCount =
    text.toLowerCase() === "b" ||
    COUNT_PREFIX.test(text) ||
    endsInAny(text, COUNT_ENDINGS) ||
    COUNT_PARTS.some((part) => text.includes(part));
  return isCount ? "count" : "width";
}
