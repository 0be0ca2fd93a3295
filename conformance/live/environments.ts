import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** What each conda-forge environment holds beside Python. They are separate because their pins conflict. */
const CONDA_PACKAGES: Record<string, string[]> = {
  torch: ["pytorch-cpu", "numpy", "einops", "timm", "torchvision=*=cpu*"],
  numpy: ["numpy", "einops"],
  jax: ["jax", "jaxlib=*=cpu*"],
  tensorflow: ["tensorflow-cpu", "keras"],
  mlx: ["mlx", "numpy"],
  onnx: ["onnx", "onnxruntime=*=*cpu"],
};

/** Where a framework is installed, how many cases to record for each call, and the module that tells its version. */
export const LIVE_FRAMEWORKS = [
  { id: "torch", environment: "torch", count: 200, module: "torch" },
  { id: "numpy", environment: "numpy", count: 200, module: "numpy" },
  { id: "jax", environment: "jax", count: 200, module: "jax" },
  { id: "tensorflow", environment: "tensorflow", count: 250, module: "tensorflow" },
  { id: "keras", environment: "tensorflow", count: 200, module: "keras" },
  { id: "mlx", environment: "mlx", count: 250, module: "mlx.core" },
  { id: "onnx", environment: "onnx", count: 250, module: "onnxruntime" },
  { id: "tfjs", environment: "tfjs", count: 200, module: "@tensorflow/tfjs" },
];

type LiveFramework = (typeof LIVE_FRAMEWORKS)[number];

/** A real framework, ready to run. */
export interface Installed {
  version: string;
  /** Fresh cases, as JSON lines, leaving out the sources in the file `exclude`. */
  record(seed: number, exclude: string): Promise<string>;
  /** The result of each whole snippet, as JSON lines. */
  runWhole(sources: string[]): Promise<string>;
  /** Random chains of steps and splits, as JSON lines. */
  recordChains?(seed: number, count: number): Promise<string>;
  /** What each snippet in a file does, as JSON lines. In the file, each follows a line `## ID`. */
  recordWritten?(file: string): Promise<string>;
  /** For each snippet and name, that variable's shape and values or the error, as JSON lines. */
  readVariables?(runs: (string | null)[][]): Promise<string>;
  /** The splits of the real modules that a file lists, as JSON lines. */
  recordModules?(file: string): Promise<string>;
  /** Random shardings with what each device holds, as JSON lines. */
  recordShardings?(seed: number, count: number): Promise<string>;
  /** The errors that its failing scripts raise, with fresh numbers in each round, as JSON lines. */
  recordErrors?(seed: number, rounds: number): Promise<string>;
  /** What a Python script prints, given the framework's id. */
  runScript?(file: string): Promise<string>;
}

const ROOT = resolve(process.env.SPLITSCOPE_FRAMEWORKS ?? ".cache/frameworks");

function recorder(name: string): string {
  return fileURLToPath(new URL(`../recorders/${name}`, import.meta.url));
}

async function run(
  command: string,
  parameters: string[],
  cwd: string,
  lines: unknown[] = [],
): Promise<string> {
  const running = promisify(execFile)(command, parameters, { cwd, maxBuffer: Number.POSITIVE_INFINITY });
  // A program that fails early closes its input, and its own error says more than the broken pipe.
  running.child.stdin?.on("error", () => {}).end(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  try {
    return (await running).stdout;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    throw new Error(`The live check needs ${command} on the PATH.`);
  }
}

function recordOptions(seed: number, count: number, exclude: string): string[] {
  return ["--seed", `${seed}`, "--count", `${count}`, "--exclude", exclude];
}

async function fromConda(
  { id, environment, count, module }: LiveFramework,
  packages: string[],
): Promise<Installed> {
  const prefix = join(ROOT, environment);
  const python = join(prefix, "bin", "python");
  if (!existsSync(python)) {
    const channel = ["--override-channels", "-c", "conda-forge"];
    await run(
      "micromamba",
      ["create", "-y", "-q", "-p", prefix, ...channel, "python=3.12", ...packages],
      ROOT,
    );
  }
  return {
    version: await run(python, ["-c", `import ${module} as it; print(it.__version__, end="")`], prefix),
    record: (seed, exclude) =>
      run(python, [recorder("record.py"), id, ...recordOptions(seed, count, exclude)], prefix),
    runWhole: (sources) => run(python, [recorder("run_whole.py"), id], prefix, sources),
    runScript: (file) => run(python, [resolve(file), id], prefix),
    recordWritten: (file) => run(python, [recorder("record_snippets.py"), id, "--written", file], prefix),
    recordChains: (seed, chains) =>
      run(python, [recorder("record_snippets.py"), id, "--seed", `${seed}`, "--count", `${chains}`], prefix),
    readVariables: (runs) => run(python, [recorder("read_variables.py"), id], prefix, runs),
    recordModules: (file) => run(python, [recorder("record_modules.py"), file], prefix),
    recordShardings: (seed, shardings) =>
      run(
        python,
        [recorder("record_shardings.py"), id, "--seed", `${seed}`, "--count", `${shardings}`],
        prefix,
      ),
    recordErrors: (seed, rounds) =>
      run(python, [recorder("record_errors.py"), id, "--seed", `${seed}`, "--rounds", `${rounds}`], prefix),
  };
}

async function fromNpm({ id, environment, count, module }: LiveFramework): Promise<Installed> {
  const folder = join(ROOT, environment);
  const manifest = join(folder, "node_modules", module, "package.json");
  mkdirSync(folder, { recursive: true });
  if (!existsSync(manifest))
    await run("npm", ["install", "--prefix", folder, "--ignore-scripts", module], folder);
  const node = process.execPath;
  return {
    version: JSON.parse(readFileSync(manifest, "utf8")).version,
    record: (seed, exclude) =>
      run(node, [recorder(`record-${id}.mjs`), ...recordOptions(seed, count, exclude)], folder),
    runWhole: (sources) => run(node, [recorder(`run-whole-${id}.mjs`)], folder, sources),
  };
}

/** Installs a framework unless it is there already. */
export function install(framework: LiveFramework): Promise<Installed> {
  mkdirSync(ROOT, { recursive: true });
  const packages = CONDA_PACKAGES[framework.environment];
  return packages ? fromConda(framework, packages) : fromNpm(framework);
}
