import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { explain } from "../../src/engine/explain";
import { findFramework } from "../../src/frameworks/registry";
import { BUGGY_SNIPPETS } from "../bugs";
import { type Case, checkCase } from "../check-case";
import { parseJsonLines } from "../json-lines";
import { type Installed, install, LIVE_FRAMEWORKS } from "./environments";
import { keep, SEED } from "./fresh-recordings";

/** Every fix on offer, except those that go on to use names which the snippet never defines. */
function fixesFor(source: string): string[] {
  return explain(source).notes.flatMap(({ fix, fixCaveat }) =>
    fix && !fixCaveat?.includes("could not be checked") ? [fix] : [],
  );
}

/** What the real framework does with each snippet. */
async function runForReal(id: string, real: Installed, sources: string[]): Promise<Case["expect"][]> {
  // Only the frameworks that have chains can be watched in the middle of a snippet.
  if (real.recordWritten && existsSync(`conformance/chains/${id}.jsonl`)) {
    const file = keep(`${id}-fixes.txt`, sources.map((source, place) => `## ${place}\n${source}\n`).join(""));
    return parseJsonLines<Case>(await real.recordWritten(file)).map((recorded) => recorded.expect);
  }
  const imports = findFramework(id)?.spelling.imports ?? [];
  return parseJsonLines(await real.runWhole(sources.map((source) => [...imports, source].join("\n"))));
}

test.each(LIVE_FRAMEWORKS)(
  "$id runs each fix that is offered, to the pieces that are shown",
  async (framework) => {
    const { id } = framework;
    const real = await install(framework);
    const fresh = parseJsonLines<Case>(await real.record(SEED, resolve(`conformance/cases/${id}.jsonl`)));
    const written = BUGGY_SNIPPETS.filter((snippet) => snippet.framework === id);
    const fixes = [...new Set([...written, ...fresh].flatMap(({ source }) => fixesFor(source)))];
    const results = await runForReal(id, real, fixes);
    const failures = fixes.flatMap((source, place) => {
      const { raises, pieces } = results[place] ?? {};
      const shapes = pieces?.map(({ shape }) => ({ shape }));
      const [difference] =
        raises || !shapes ? [`raises ${raises}`] : checkCase({ id, source, expect: { pieces: shapes } });
      return difference ? [`${source}\n${difference}`] : [];
    });
    console.log(
      `${id} ${real.version}, seed ${SEED}: ${fixes.length - failures.length} of ${fixes.length} fixes run`,
    );
    expect(fixes.length).toBeGreaterThan(0);
    expect(failures, `at seed ${SEED}`).toEqual([]);
  },
);
