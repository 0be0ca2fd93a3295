import { expect, test } from "vitest";
import { parseJsonLines } from "../json-lines";
import { alarmsOn, MEANING_PAIRS } from "../meaning";
import { install, LIVE_FRAMEWORKS } from "./environments";

const PAIRED = LIVE_FRAMEWORKS.filter(({ id }) => MEANING_PAIRS.some(({ framework }) => framework === id));

test.each(PAIRED)("$id gives the intended elements after each fix", async (framework) => {
  const real = await install(framework);
  const pairs = MEANING_PAIRS.filter((pair) => pair.framework === framework.id);
  const runs = pairs.flatMap(({ note, variable, wrong, right }) => {
    const fix = alarmsOn(wrong).find(({ code }) => code === note)?.fix ?? "raise LookupError('no fix')";
    return [wrong, right, fix].map((source) => [source, variable]);
  });
  const results = parseJsonLines<{ raises?: string }>((await real.readVariables?.(runs)) ?? "");
  for (const [place, { id, variable }] of pairs.entries()) {
    const [wrong, right, fixed] = results.slice(3 * place);
    expect.soft([wrong?.raises, right?.raises], id).toEqual([undefined, undefined]);
    expect.soft(fixed, id).toEqual(right);
    if (variable) expect.soft(wrong, id).not.toEqual(right);
  }
  console.log(`${framework.id} ${real.version}: ${pairs.length} pairs and their fixes were run`);
});
