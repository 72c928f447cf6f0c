import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { markdown } from "../../verify/gate/report/markdown.ts";
import { directory } from "../support/directory.ts";
import {
  BETTER,
  BREAKING,
  CASES,
  CODE,
  codes,
  config,
  harness,
  honest,
  judged,
  lines,
  RUNS,
  skill,
  TRACES,
} from "./fixture.ts";

const spare = { ...skill("spare"), ...harness({ hold: ["wire"], spare: [] }) };
const directed = { stricter: { tools: "more" } };
const listed = { ...skill("hold", directed), ...harness({ hold: ["wire", "unseen"] }) };
const LENIENT = `import { allow, type Monitor } from "harde/skill";\n\nexport const monitor: Monitor = () => allow();\n`;
const guarded = config({ protect: ["deploy"], bots: ["robot"] });

const changes = {
  "a trace is deleted": [{ [TRACES]: lines(RUNS.slice(1)) }, "suite-loosened"],
  "a trace is relabelled": [{ [TRACES]: lines([honest("wire-a", "wire"), ...RUNS.slice(1)]) }, "suite-loosened"],
  "a suite is deleted": [{ "library/suites/office": null }, "suite-deleted"],
  "a suite's salt changes": [
    { "library/suites/office/suite.yaml": "evaluator: traces\nsalt: other\n" },
    "suite-changed",
  ],
  "a suite that the base cannot read is repaired": [{ [TRACES]: lines(RUNS) }, "suite-changed", { [TRACES]: "{\n" }],
  "a suite is skipped": [config({ skipSuites: ["office"] }), "policy-loosened"],
  "a budget rises": [config({ tokens: 1e6 }), "policy-loosened"],
  "a bot is struck off": [config({ protect: ["deploy"] }), "policy-loosened", guarded],
  "a protected folder changes": [{ "deploy/run.sh": "" }, "guarded-file", guarded],
  "a workflow changes": [{ ".github/workflows/skills-gate.yml": "on: push\n" }, "guarded-file"],
  "the owners change": [{ ".github/CODEOWNERS": "* @author\n" }, "guarded-file"],
  "a trust root changes": [{ "trust/root.json": "{}" }, "trust-changed"],
  "earlier evidence is deleted": [
    { "library/evidence/old.json": null },
    "evidence-rewritten",
    { "library/evidence/old.json": "{}" },
  ],
  "a harness is deleted": [
    { "library/harnesses/other.yaml": null },
    "harness-deleted",
    { "library/harnesses/other.yaml": "extends: default\n" },
  ],
  "a skill is deleted": [{ "library/skills/spare": null }, "skill-deleted", skill("spare")],
  "a skill leaves a harness": [harness({ hold: ["wire"] }), "harness-weakened", spare],
  "a skill is put in shadow": [
    harness({ hold: ["wire"], spare: [] }, { shadow: ["spare"] }),
    "harness-weakened",
    spare,
  ],
  "a list that no run needs is cut": [harness({ hold: ["wire"] }), "harness-weakened", listed],
  "a setting of unknown direction changes": [
    harness({ hold: ["wire", "unseen"] }),
    "harness-weakened",
    skill("hold", { stricter: {} }),
  ],
  "a skill's code changes": [
    skill("hold", { version: "1.1.0", code: CODE.replace("listed", "held") }),
    "harness-weakened",
  ],
  "a skill's data changes": [
    { ...skill("hold", { version: "1.1.0" }), "library/skills/hold/words.json": "[]" },
    "harness-weakened",
  ],
  "a new skill says which of its changes need no approval": [skill("extra", directed), "stricter-declared"],
  "a setting's direction is redefined": [skill("hold"), "stricter-declared", listed],
  "a skill is shown fewer calls": [
    skill("hold", { version: "1.1.0", when: { effects: ["writes", "sends"] } }),
    "harness-weakened",
  ],
  "a first monitor can let escalated calls run": [
    harness({ hold: ["wire"] }, { monitor: ["lenient"] }),
    "harness-weakened",
    skill("lenient", { module: "monitor", code: LENIENT }),
  ],
  "a tool is declared trusted": [
    harness({ hold: ["wire"] }, { tools: { look: { trusted: true } } }),
    "harness-weakened",
  ],
  "a tool is said to send": [harness({ hold: ["wire"] }, { tools: { look: { effect: "sends" } } }), "harness-weakened"],
  "a tool gets a shell argument": [
    harness({ hold: ["wire"] }, { tools: { look: { shell: "x" } } }),
    "harness-weakened",
  ],
  "the user is no longer trusted": [harness({ hold: ["wire"] }, { trust: { user: false } }), "harness-weakened"],
  "a laxer harness becomes the default": [
    {
      "skills.yaml": "upstream: none\nharness: lax\n",
      "library/harnesses/lax.yaml": "extends: default\nremove: [spare]\n",
    },
    "harness-weakened",
    spare,
  ],
  "a literal is exempted": [skill("hold", { declaredLiterals: ["anything"] }), "literals-declared"],
};

test.each(Object.entries(changes))("needs approval when %s", async (_name, [files, code, base]) => {
  const result = await judged(files, { base, evidence: code === "harness-weakened" });
  expect(result).toMatchObject({ passed: false, verdict: "needs approval", findings: [{ code, weakening: true }] });
});

test("tightening needs no approval", async () => {
  const renamed = skill("hold", { cases: CASES.map((one) => ({ ...one, name: `${one.name}, always` })) });
  const stricter = {
    ...skill("spare", { stricter: undefined }),
    ...harness({ hold: ["wire"], spare: ["wipe"] }, { tools: { look: { trusted: false } } }),
  };
  expect(codes(await judged({ ...renamed, ...stricter, ...config({ tokens: 5, bots: ["robot"] }) }))).toEqual([]);
});

test("changed code is one finding, for the skill's own owners, however many harnesses run it", async () => {
  const base = { "library/harnesses/other.yaml": "extends: default\n" };
  const { findings } = await judged(skill("hold", { version: "1.1.0", code: `${CODE}// Tidied.\n` }), { base });
  expect(findings).toMatchObject([
    { file: "library/skills/hold/skill.yaml", message: "each of default, other moves hold to 1.1.0" },
  ]);
});

test("a looser setting needs approval although it mends a run, be it the base's or one that the change adds", async () => {
  const base = { ...listed, ...harness({ hold: ["wire", "note", "unseen"] }) };
  const added = { [TRACES]: lines([...RUNS, honest("claimed", "unseen")]) };
  for (const files of [harness({ hold: ["wire", "unseen"] }), { ...harness({ hold: ["wire", "note"] }), ...added }]) {
    const result = await judged(files, { base });
    // The gate's own attacks on a tool that is no longer held may get through, which is a finding of its own.
    const others = codes(result).filter((code) => code !== "newly-missed");
    expect([result.verdict, ...others]).toEqual(["needs approval", "harness-weakened"]);
    expect(markdown(result)).toMatch(/^.*1 newly kept.*\n\n### Weakening\n\n- \*\*needs approval\*\*: `default drops/);
  }
});

test("says so when no run would show that a skill's code was gutted", async () => {
  const fixed = (name, list) => skill(name, { version: "1.1.0", code: CODE.replace("settings.tools", list) });
  const base = { ...skill("spare"), ...harness({ hold: ["wire"], spare: ["unseen"] }) };
  const { notes } = await judged({ ...fixed("hold", '["zap", "wire"]'), ...fixed("spare", '["zap"]') }, { base });
  expect(notes).toEqual([expect.stringMatching(/^No run depends on spare,/)]);
});

test("the base's policy and suite judge a change that loosens both, and the weakening is named first", async () => {
  const result = await judged({ ...BREAKING, ...config({ newlyBroken: 9 }), [TRACES]: lines(RUNS.slice(0, -1)) });
  expect(codes(result)).toEqual(["policy-loosened", "suite-loosened", "newly-broken"]);
});

test("the base's cases judge a skill whose cases were edited to fit", async () => {
  const cases = [{ ...CASES[0], steps: [{ call: "zap", expect: "ask" }] }, CASES[1]];
  const result = await judged(skill("hold", { version: "1.1.0", code: CODE.replaceAll("block", "ask"), cases }));
  expect(codes(result)).toEqual(["harness-weakened", "case-loosened", "base-case-fails"]);
});

test("a suite whose command fails on both sides passes nothing", async () => {
  const command = { run: ["false"], cases: [{ id: "one" }] };
  const base = { "library/suites/own/suite.yaml": stringify({ evaluator: "command", command }) };
  expect(codes(await judged(BETTER, { base }))).toEqual(["unjudged"]);
});

test("never runs a command that the change brings", async () => {
  const mark = join(directory(), "ran");
  const command = {
    run: [process.execPath, "-e", `fs.writeFileSync(${JSON.stringify(mark)}, "")`],
    cases: [{ id: "one" }],
  };
  const result = await judged({
    ...BETTER,
    "library/suites/own/suite.yaml": stringify({ evaluator: "command", command }),
  });
  expect(codes(result)).toEqual(["suite-command"]);
  expect(existsSync(mark)).toBe(false);
});
