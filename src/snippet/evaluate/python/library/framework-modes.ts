// The functions by which a framework's behaviour is switched, or asked about.

import { dtypeAt } from "../../../modules";
import { spanOf } from "../../../syntax/tree";
import { raise, unsupported } from "../../../values/errors";
import { namespaceValue } from "../../../values/objects";
import { unknownValue } from "../../../values/unknown";
import { bool, NONE, native, numberOf, pathValue, type Value } from "../../../values/value";
import { isCallable, isInstance } from "../../objects/type-checks";
import { type NativeCall, type NativeFunction, type NativeTable, stringOf } from "../native-call";
import { truthOf } from "../truth";

/** `torch.no_grad()` and its like, which serve both after `with` and as decorators. */
function gradientMode({ interpreter, expression }: NativeCall, enabled: boolean, earlier?: boolean): Value {
  const { stack } = interpreter;
  const outer: boolean[] = [];
  const enter = native(() => {
    outer.push(earlier ?? stack.gradEnabled);
    stack.gradEnabled = enabled;
    return NONE;
  });
  const exit = native(() => {
    stack.gradEnabled = outer.pop() ?? true;
    return NONE;
  });
  const decorate = native((_, target = unsupported()) => withGradientMode(target, enabled));
  return namespaceValue(
    "torch.no_grad",
    [
      ["__enter__", enter],
      ["__exit__", exit],
      ["__call__", decorate],
    ],
    expression,
  );
}

function withGradientMode(target: Value, enabled: boolean): Value {
  const run: NativeFunction = (call) => {
    const { stack } = call.interpreter;
    const outer = stack.gradEnabled;
    stack.gradEnabled = enabled;
    try {
      return call.interpreter.call(target, call.forwarded(), call.expression);
    } finally {
      stack.gradEnabled = outer;
    }
  };
  return { kind: "native", native: run, binds: true };
}

const switchingGradients =
  (enabled: boolean): NativeFunction =>
  (call, target = bool(true)) =>
    isCallable(target)
      ? withGradientMode(target, enabled)
      : gradientMode(call, call.isTrue(target) ? enabled : !enabled);

/** A switch that changes the dtypes of later results. We go on with the usual ones, and say so. */
const changingDtypes: NativeFunction = (call, first) => {
  const { paths, snippet } = call.interpreter;
  const isOff =
    numberOf(call.allKeywords().get("enabled")) === 0 ||
    (first?.kind === "path" && dtypeAt(first.path) === "float32");
  const message = `\`${snippet.textOf(call.expression)}\` may change dtypes, and was taken to change none.`;
  if (!isOff) paths.assume({ span: spanOf(call.expression), message });
  const passThrough = native((_, target = NONE) => target);
  const nothing = native(() => NONE);
  return namespaceValue(
    "torch.autocast",
    [
      ["__enter__", nothing],
      ["__exit__", nothing],
      ["__call__", passThrough],
    ],
    call.expression,
  );
};

const CHANGING_DTYPES = [
  "torch.set_default_dtype",
  "torch.set_default_tensor_type",
  "torch.autocast",
  "torch.amp.autocast",
  "torch.cuda.amp.autocast",
  "torch.cpu.amp.autocast",
  "jax.enable_x64",
  "jax.experimental.enable_x64",
  "keras.config.set_floatx",
  "keras.backend.set_floatx",
  "keras.mixed_precision.set_global_policy",
  "paddle.set_default_dtype",
];

const COMPILER_QUERIES = [
  "torch.jit.is_scripting",
  "torch.jit.is_tracing",
  "torch.compiler.is_compiling",
  "torch.compiler.is_exporting",
  "torch.onnx.is_in_onnx_export",
];

const COMPILERS = /\.(?:compile|script|trace|export)\b/;

/** In plain eager code the answer is no. Where the snippet compiles something, it depends on who calls. */
const isCompiling: NativeFunction = ({ interpreter }) =>
  COMPILERS.test(interpreter.snippet.code) ? unsupported() : bool(false);

/** A checkpointed function gives what it would give unwrapped. */
const checkpoint: NativeFunction = (call, target = unsupported()) => {
  const given = call.forwarded(1);
  const keywords = new Map(
    [...given.keywords].filter(([name]) => name !== "use_reentrant" && name !== "preserve_rng_state"),
  );
  return call.interpreter.call(target, { ...given, keywords }, call.expression);
};

const hookingAllModules: NativeFunction = ({ interpreter, expression }) => {
  interpreter.paths.assume({
    span: spanOf(expression),
    message: "A hook on all modules is not followed, so it was taken to change nothing.",
  });
  return unknownValue(expression);
};

export const FRAMEWORK_MODES: NativeTable = {
  "torch.nn.modules.module.register_module_forward_hook": hookingAllModules,
  "torch.nn.modules.module.register_module_forward_pre_hook": hookingAllModules,
  "torch.no_grad": switchingGradients(false),
  "torch.inference_mode": switchingGradients(false),
  "torch.enable_grad": switchingGradients(true),
  "torch.set_grad_enabled": (call, mode = call.keyword("mode")) => {
    const { stack } = call.interpreter;
    const earlier = stack.gradEnabled;
    stack.gradEnabled = call.isTrue(mode);
    return gradientMode(call, stack.gradEnabled, earlier);
  },
  "torch.is_grad_enabled": ({ interpreter }) => bool(interpreter.stack.gradEnabled),
  "torch.is_tensor": ({ interpreter }, value = NONE) =>
    bool(isInstance(interpreter, value, pathValue("torch.Tensor")) ?? unsupported()),
  "torch._assert": (call, condition = NONE) =>
    truthOf(call.interpreter, condition, call.expression) === false && call.interpreter.paths.isCertain
      ? raise("AssertionError", "This assertion fails.")
      : NONE,
  "torch.utils.checkpoint.checkpoint": checkpoint,
  "jax.config.update": (call, name, value) =>
    stringOf(name) === "jax_enable_x64" && call.isTrue(value) ? changingDtypes(call) : NONE,
  ...Object.fromEntries(CHANGING_DTYPES.map((path) => [path, changingDtypes])),
  ...Object.fromEntries(COMPILER_QUERIES.map((path) => [path, isCompiling])),
};
