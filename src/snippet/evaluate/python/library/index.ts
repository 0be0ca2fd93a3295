import { NONE, pathValue } from "../../../values/value";
import { deviceFunctionAt } from "../../devices/index";
import { isBuiltinClass } from "../../objects/ancestry";
import { AUTOMATIC } from "../../objects/enums";
import { instantiate } from "../../objects/instances";
import { RECORD_FUNCTIONS } from "../../objects/records";
import { MODULE_FUNCTIONS } from "../../objects/torch-module";
import { TABLE_FUNCTIONS } from "../../tables";
import { lookUp, type NativeFunction, type NativeTable } from "../native-call";
import { CONTAINER_FUNCTIONS } from "./containers";
import { COPY_FUNCTIONS } from "./copy";
import { DEQUE_FUNCTIONS } from "./deque";
import { ENVIRONMENT_FUNCTIONS } from "./environment";
import { FRAMEWORK_MODES } from "./framework-modes";
import { FUNCTION_TOOLS } from "./functions";
import { ITERATOR_FUNCTIONS } from "./iterators";
import { JSON_FUNCTIONS } from "./json";
import { NUMBER_FUNCTIONS } from "./numbers";
import { REFLECTION_FUNCTIONS } from "./reflection";
import { REGEX_FUNCTIONS } from "./regex";
import { TENSOR_COLLECTIONS } from "./tensor-collections";
import { TRACING_FUNCTIONS } from "./tracing";

const NATIVE_FUNCTIONS: NativeTable = {
  ...NUMBER_FUNCTIONS,
  ...CONTAINER_FUNCTIONS,
  ...DEQUE_FUNCTIONS,
  ...ITERATOR_FUNCTIONS,
  ...COPY_FUNCTIONS,
  ...JSON_FUNCTIONS,
  ...REGEX_FUNCTIONS,
  ...FUNCTION_TOOLS,
  ...REFLECTION_FUNCTIONS,
  ...RECORD_FUNCTIONS,
  ...ENVIRONMENT_FUNCTIONS,
  ...FRAMEWORK_MODES,
  ...TRACING_FUNCTIONS,
  ...TENSOR_COLLECTIONS,
  ...MODULE_FUNCTIONS,
  ...TABLE_FUNCTIONS,
  "enum.auto": () => AUTOMATIC,
  "enum.unique": (_, type = NONE) => type,
};

/** The function or class at a full path, if we carry it out ourselves. */
export function nativeFunctionAt(path: string): NativeFunction | undefined {
  const listed = lookUp(NATIVE_FUNCTIONS, path) ?? deviceFunctionAt(path);
  if (listed || !isBuiltinClass(path)) return listed;
  return (call) => instantiate(call.interpreter, pathValue(path), call.forwarded(), call.expression);
}
