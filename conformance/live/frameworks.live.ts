import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { explain } from "../../src/engine/explain";
import { port } from "../../src/engine/port";
import { type Case, failuresAmong, readCases } from "../check-case";
import { checkChains } from "../check-chain";
import { checkError, readErrors } from "../check-error";
import { type Installed, install, LIVE_FRAMEWORKS } from "./environments";
import { keep, SEED } from "./fresh-recordings";

const CORPUS = resolve("conformance/cases");
const PORTS = 500;
const CHAINS = 500;
/** docs/conformance.md lists what the engine is known not to follow in a chain. */
const TOLERATED_SHARE_OF_CHAINS = 0.01;
const SHARDINGS = 300;
const ERROR_ROUNDS = 5;
const SHOWN_FAILURES = 8;

/** Every split in the corpus that gives pieces, in an order that the seed decides. */
function shuffledOriginals(): Case[] {
  const cases = readdirSync(CORPUS)
    .filter((name) => name.endsWith(".jsonl"))
    .flatMap((name) => readCases(resolve(CORPUS, name)))
    .filter((recorded) => recorded.expect.pieces && !recorded.expect.raises);
  const shuffles = fc.shuffledSubarray(cases, { minLength: cases.length });
  return fc.sample(shuffles, { seed: SEED, numRuns: 1, unbiased: true }).flat();
}

/** A port's values can be compared where the original's were recorded and the port does not say that they change. */
function carriesValues(source: string, caveats: string[]): boolean {
  return (
    Boolean(explain(source).splits.at(-1)?.input.known) && !caveats.some((caveat) => /values/.test(caveat))
  );
}

function expectNone(failures: string[], total: number): void {
  expect(failures.slice(0, SHOWN_FAILURES), `${failures.length} of ${total} differ at seed ${SEED}`).toEqual(
    [],
  );
}

describe.each(LIVE_FRAMEWORKS.map((framework) => [framework.id, framework] as const))(
  "%s",
  (id, framework) => {
    let real: Installed;
    beforeAll(async () => {
      real = await install(framework);
    });
    const report = (figures: string): void => console.log(`${id} ${real.version}, seed ${SEED}: ${figures}`);

    test("does with fresh cases what the engine says", async () => {
      const file = keep(`${id}.jsonl`, await real.record(SEED, resolve(CORPUS, `${id}.jsonl`)));
      const cases = readCases(file);
      const failures = failuresAmong(cases);
      report(`${cases.length - failures.length} of ${cases.length} fresh cases agree`);
      expect(cases.length).toBeGreaterThanOrEqual(framework.count);
      expectNone(failures, cases.length);
    });

    // The other frameworks have no steps to chain.
    if (existsSync(`conformance/chains/${id}.jsonl`))
      test("follows random chains of steps as the engine says", async () => {
        const file = keep(`${id}-chains.jsonl`, (await real.recordChains?.(SEED, CHAINS)) ?? "");
        const cases = readCases(file);
        const { understood, failures } = checkChains(cases);
        report(
          `${understood - failures.length} of ${understood} understood chains agree, of ${cases.length}`,
        );
        expect(understood).toBeGreaterThan(CHAINS / 2);
        expect(failures.length / understood, failures.join("\n\n")).toBeLessThan(TOLERATED_SHARE_OF_CHAINS);
      });

    if (existsSync(`conformance/shardings/${id}.jsonl`))
      test("gives each device the fresh shards that the engine says", async () => {
        const file = keep(`${id}-shardings.jsonl`, (await real.recordShardings?.(SEED, SHARDINGS)) ?? "");
        const cases = readCases(file);
        const failures = failuresAmong(cases);
        report(`${cases.length - failures.length} of ${cases.length} fresh shardings agree`);
        expect(cases).toHaveLength(SHARDINGS);
        expectNone(failures, SHARDINGS);
      });

    if (existsSync(`conformance/failures/${id}.toml`))
      test("raises fresh errors that the engine explains when they are pasted", async () => {
        const file = keep(`${id}-errors.jsonl`, (await real.recordErrors?.(SEED, ERROR_ROUNDS)) ?? "");
        const errors = readErrors(file);
        const failures = errors.flatMap((recorded) => checkError(recorded).slice(0, 1));
        report(`${errors.length - failures.length} of ${errors.length} fresh errors are explained`);
        expect(errors.length).toBeGreaterThanOrEqual(ERROR_ROUNDS);
        expectNone(failures, errors.length);
      });

    test("runs ported snippets to the pieces that the originals were recorded with", async () => {
      const ports: { original: Case; source: string; caveats: string[] }[] = [];
      let refused = 0;
      for (const original of shuffledOriginals()) {
        const ported = port(original.source, id);
        if ("refused" in ported) refused++;
        else ports.push({ original, ...ported });
        if (ports.length === PORTS) break;
      }
      const results = (await real.runWhole(ports.map(({ source }) => source))).trim().split("\n");
      const failures = ports.flatMap(({ original, source, caveats }, index) => {
        const result: Case["expect"] = JSON.parse(results[index] ?? "{}");
        const withValues = carriesValues(source, caveats);
        const [got, wanted] = [result, original.expect].map(({ pieces }) =>
          JSON.stringify(
            pieces?.map(({ shape, values }, place) => [
              shape,
              withValues && original.expect.pieces?.[place]?.values && values?.map(Number),
            ]),
          ),
        );
        return got === wanted
          ? []
          : `${original.source}\n--- became ---\n${source}\n${results[index]?.slice(0, 400)}`;
      });
      report(
        `${ports.length - failures.length} of ${ports.length} ports agree; ${refused} more were refused`,
      );
      expect(ports).toHaveLength(PORTS);
      expectNone(failures, PORTS);
    });
  },
);
