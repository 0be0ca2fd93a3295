import { formatCount, plural } from "../../../core/words";
import type { Fault } from "./fault";
import { describeRemainder } from "./guesses";

/** A mesh that does not divide an axis, where the framework makes only equal shards. */
export const shardsFault: Fault = {
  calls: [],
  restate: ({ clues: { axis = 0, length, shape, name = "devices" } }) => ({
    name,
    shape: shape ?? (length === undefined ? undefined : [...Array<number>(axis).fill(1), length]),
    spec: `${"None, ".repeat(axis)}"${name}"`,
  }),
  examples: ({ clues }) => (clues.length === undefined ? [] : [{}]),
  isAlike: ({ refusal, site }, { length }) =>
    refusal?.reason === "not-divisible" &&
    !site &&
    (length === undefined || refusal.message.includes(formatCount(length))),
  explain({ clues: { length, count, axis } }) {
    const code = "not-divisible";
    if (length === undefined || !count) {
      const detail = "The shards must be equal. The rest of the error says on which axis they are not.";
      return { headline: "The mesh does not divide the array.", code, detail };
    }
    return {
      headline: `${formatCount(length)} does not split into ${plural(count, "equal shard")}.`,
      code,
      detail: `On axis ${axis}, ${describeRemainder(length, count)}`,
    };
  },
};
