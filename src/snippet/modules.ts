// A snippet's modules go by full paths, such as `torch.nn.Linear`. Frameworks' tables go by usual aliases, such as `nn.Linear`.

import type { DType } from "../core/tensor/dtype";
import {
  CALLS,
  callsAt,
  FRAMEWORKS,
  frameworkOf,
  LIBRARIES,
  methodCalls,
  OFFERED_CALLS,
  shortName,
} from "../frameworks/registry";
import type { Call, Framework } from "../frameworks/types";
import { dtypeNamed } from "../operations/dtypes";
import type { LibraryEntry } from "../operations/invocation";

interface FrameworkModule {
  path: string;
  alias: string;
  framework: Framework;
}

const MODULES: FrameworkModule[] = LIBRARIES.flatMap((framework) =>
  Object.entries(framework.modules).map(([path, alias]) => ({ path, alias, framework })),
);
const INNERMOST_FIRST = MODULES.toSorted((left, right) => right.path.length - left.path.length);

const rootOf = (path: string): string => (path.includes(".") ? path.slice(0, path.indexOf(".")) : path);
const isWithin = (path: string, module: string): boolean =>
  path.startsWith(module) && (path.length === module.length || path[module.length] === ".");

const ROOTS = [...new Set(MODULES.map(({ path }) => rootOf(path)))];

export const SPLIT_NAMES = new Set(CALLS.map(shortName));

/** What the paste cleaner needs to know. A string's `.split(",")` and `.split()` are not splits of ours. */
export const VOCABULARY = {
  split: new RegExp(
    `\\b(?:${[...SPLIT_NAMES].join("|")})\\((?!["'“‘])(?<!(?:random|path|\\bre)\\.split\\()(?!(?<=split\\()\\))`,
  ),
  internal: new RegExp(`(?:-packages|python[\\d.]*)[/\\\\](${ROOTS.join("|")})[/\\\\]`),
};

export const SCRIPT_FRAMEWORK = FRAMEWORKS.find(({ spelling }) => spelling.language === "javascript");

/** The modules, other than frameworks, in which we know some names. They are taken to be installed. */
const PYTHON_MODULES = [
  "abc",
  "argparse",
  "bisect",
  "collections",
  "contextlib",
  "copy",
  "dataclasses",
  "enum",
  "functools",
  "heapq",
  "itertools",
  "json",
  "math",
  "numbers",
  "operator",
  "os",
  "re",
  "tqdm",
  "types",
  "typing",
  "typing_extensions",
];

function moduleOf(path: string): FrameworkModule | undefined {
  return INNERMOST_FIRST.find((module) => isWithin(path, module.path));
}

/** A path as its framework's tables spell it: `jax.numpy.split` is `jnp.split`. */
export function aliasedPath(path: string): string {
  const module = moduleOf(path);
  return module ? module.alias + path.slice(module.path.length) : path;
}

/** The reverse of `aliasedPath`. Where frameworks share an alias, as for `nn`, the `preferred` one has it. */
export function fullPath(aliased: string, preferred?: Framework): string {
  const modules = MODULES.filter(({ alias }) => isWithin(aliased, alias));
  const module = modules.find(({ framework }) => framework === preferred) ?? modules[0];
  return module ? module.path + aliased.slice(module.alias.length) : aliased;
}

/** The usual alias of a framework's module. Undefined for any other path. */
export function moduleAlias(path: string): string | undefined {
  return MODULES.find((module) => module.path === path)?.alias;
}

export function memberPath(path: string, name: string): string {
  // One framework can hold another, as `tf.keras` does.
  if (moduleAlias(path) && moduleAlias(name) === name) return name;
  // `tf.compat.v1.split` is `tf.split`.
  return `${path}.${name}`.replace(/\.compat\.v\d/, "");
}

/** The full path of what an import names. Undefined for a module that we do not know. */
export function importedPath(written: string): string | undefined {
  // `@tensorflow/tfjs-node` is `@tensorflow/tfjs`.
  const [root = "", ...members] = written.replace(/-\w+/, "").split(".");
  return ROOTS.includes(root) || PYTHON_MODULES.includes(root) ? members.reduce(memberPath, root) : undefined;
}

/** Names that people use without their import, by aliased path: modules, and the middle of `keras.ops.split`. */
const USUAL_NAMES = new Map<string, string>([
  ...[...ROOTS, "math", "itertools", "functools", "operator"].map((root) => [root, root] as const),
  ...MODULES.map(({ alias }) => [alias, alias] as const),
  ...OFFERED_CALLS.flatMap(({ name }) => {
    const [root, middle, last] = name.split(".");
    return middle && last ? [[middle, `${root}.${middle}`] as const] : [];
  }),
  ["random_split", "torch.utils.data.random_split"],
  ["rearrange", "einops.rearrange"],
  ["repeat", "einops.repeat"],
  ["Rearrange", "einops.layers.torch.Rearrange"],
  ["sliding_window_view", "np.lib.stride_tricks.sliding_window_view"],
  ["dataclass", "dataclasses.dataclass"],
  ["partial", "functools.partial"],
  ["OrderedDict", "collections.OrderedDict"],
  ["defaultdict", "collections.defaultdict"],
  ["deque", "collections.deque"],
  ["Counter", "collections.Counter"],
  ["tqdm", "tqdm.tqdm"],
  ["Math", "math"],
  ["xrange", "range"],
]);

/** What a name that was never imported most likely stands for. */
export function usualPath(name: string, javascript: boolean, preferred?: Framework): string | undefined {
  const [call] = (javascript && SCRIPT_FRAMEWORK?.calls) || [];
  const aliased = call?.path.startsWith(`${name}.`) ? rootOf(call.name) : USUAL_NAMES.get(name);
  return aliased && fullPath(aliased, preferred);
}

/** The framework whose split calls lie under the same root as an aliased path: NumPy for `np.ndarray`. */
export function frameworkAt(aliased: string): Framework | undefined {
  return FRAMEWORKS.find(({ calls }) => calls.some(({ name }) => rootOf(name) === rootOf(aliased)));
}

/** The variants of the split call at a full path. einops serves every framework, so there the `preferred` one has it. */
export function splitCallsAt(path: string, preferred?: string): Call[] {
  const variants = callsAt(aliasedPath(path));
  const own = variants.filter((call) => frameworkOf(call).id === preferred);
  return own.length > 0 ? own : variants;
}

/** The variants of a split method that is named through its class, as in `torch.Tensor.chunk`. */
export function splitMethodsAt(path: string): Call[] {
  const dot = path.lastIndexOf(".");
  const owner = FRAMEWORKS.find(({ tensorClass }) => tensorClass === path.slice(0, dot));
  return owner ? methodCalls(owner.id, path.slice(dot + 1)) : [];
}

/** The library function at a full path. einops serves every framework, so there the `preferred` one has it. */
export function libraryFunctionAt(
  path: string,
  preferred?: Framework,
): { framework: Framework; entry: LibraryEntry } | undefined {
  const module = moduleOf(path);
  if (!module) return undefined;
  const key = aliasedPath(path);
  const sharesModule = preferred && fullPath(key, preferred) === path;
  for (const framework of sharesModule ? [preferred, module.framework] : [module.framework]) {
    const functions = framework.library?.functions ?? {};
    const entry = Object.hasOwn(functions, key) ? functions[key] : undefined;
    if (entry) return { framework, entry };
  }
  return undefined;
}

/** Whether some framework's tensors have this method or property. */
export function isTensorMember(table: "methods" | "properties", name: string): boolean {
  return FRAMEWORKS.some(({ library }) => library && Object.hasOwn(library[table], name));
}

/** The dtype that a path such as `torch.long` names. */
export function dtypeAt(path: string): DType | undefined {
  return moduleOf(path) && dtypeNamed(path);
}

/** One spelling for paths that name the same thing: `torch.long` is `torch.int64`. */
export function canonicalPath(path: string): string {
  const dtype = dtypeAt(path);
  return dtype ? `${rootOf(path)}.${dtype}` : path;
}

export function isFrameworkPath(path: string): boolean {
  return ROOTS.includes(rootOf(path));
}

export const TORCH_TENSOR = "torch.Tensor";

/** Whether a path is known to be a class, a function or a dtype, and not a constant such as `np.newaxis`. */
export function isNamedThing(path: string): boolean {
  const isBuiltin = !path.includes(".");
  return (
    isBuiltin ||
    dtypeAt(path) !== undefined ||
    libraryFunctionAt(path) !== undefined ||
    splitCallsAt(path).length > 0 ||
    isTorchClass(path)
  );
}

/** Everything in `torch.nn` whose name is capitalised is a class, whether or not we can run it. */
export function isTorchClass(path: string): boolean {
  return /^torch\.nn\.[A-Z]\w*$/.test(path);
}
