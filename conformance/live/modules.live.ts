import { resolve } from "node:path";
import { expect, test } from "vitest";
import { type ModuleCase, verdictOn } from "../check-module";
import { readJsonLines } from "../json-lines";
import { alarmsOn } from "../meaning";
import { install, LIVE_FRAMEWORKS } from "./environments";
import { keep } from "./fresh-recordings";

const LEAST_SHARE_DRAWN = 0.9;

test.each(LIVE_FRAMEWORKS.filter(({ id }) => id === "torch"))(
  "real modules from timm and torchvision are drawn as $id runs them",
  async (framework) => {
    const real = await install(framework);
    const recorded = (await real.recordModules?.(resolve("conformance/live/modules.txt"))) ?? "";
    const modules = readJsonLines<ModuleCase>(keep("modules.jsonl", recorded));
    const verdicts = modules.map((module) => ({ id: module.id, ...verdictOn(module) }));
    const others = verdicts.filter(({ outcome }) => outcome !== "drawn");
    const drawn = modules.length - others.length;
    console.log(
      `torch ${real.version}: ${drawn} of ${modules.length} real modules are drawn with no question`,
      others,
    );
    const alarms = modules.flatMap(({ id, source }) =>
      alarmsOn(source).map(({ message }) => `${id}: ${message}`),
    );
    console.log(`${alarms.length} warnings about wrong elements`);
    expect(alarms).toEqual([]);
    expect(others.filter(({ outcome }) => outcome === "wrong")).toEqual([]);
    expect(drawn / modules.length).toBeGreaterThanOrEqual(LEAST_SHARE_DRAWN);
  },
);
