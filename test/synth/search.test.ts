import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readGuide } from "../../synth/guide/file.ts";
import { suiteMaterial } from "../../synth/material.ts";
import { openStart } from "../../synth/start.ts";
import { proposalWording } from "../../synth/wording.ts";
import { splitOf } from "../../verify/evaluation/splits.ts";
import { openSuite } from "../../verify/evaluation/suite.ts";
import { config, honest, lines, skill } from "../gate/fixture.ts";
import { directory } from "../support/directory.ts";
import { searched } from "./driver.ts";
import { blocking, CASES, CODE, FILES, groupsIn, IDLE, newSkill, RUNS } from "./fixture.ts";

const office = (files = {}) => directory({ ...FILES, ...IDLE, ...files });
const scores = ({ rounds }) => rounds.map(({ score }) => score);

test("the earliest best round wins, a tie is built on, and a worse round is not", async () => {
  const found = await searched(office(), [
    blocking("wire"),
    { change: { add: ["idle"] } },
    blocking("other"),
    { change: { add: ["lenient"] } },
  ]);
  expect(scores(found)).toEqual([0, 0.5, 0.5, 0, 0.5]);
  expect(found.rounds.map(({ parent }) => parent)).toEqual([undefined, 0, 1, 2, 2]);
  expect(found).toMatchObject({ selected: 1, ended: "the proposer has nothing more to try" });
  expect(found.heldOut.after).toMatchObject({ cases: 3 * groupsIn("held-out").length, ss: { value: 0.5 } });
});

test("the initial harness wins when nothing beats it, and then nothing is saved", async () => {
  const found = await searched(office(), [blocking("other")], { save: "default" });
  expect(found).toMatchObject({ selected: 0, improved: false, saved: undefined, guideFile: undefined });
});

test.each([
  ["several-modules", { change: { ...blocking("wire").change, add: ["idle"] } }],
  ["no-change", blocking()],
  ["foreign-key", { change: { trust: { system: false } } }],
  ["stray-file", { ...blocking("wire"), files: { "library/skills/../../skills.yaml": "" } }],
  ["unknown-skill", { change: { add: ["absent"] } }],
  ["unused-skill", { ...blocking("wire"), files: skill("spare") }],
  ["name-taken", newSkill("idle", ["wire"])],
  ["bad-syntax", newSkill("torn", ["wire"], { code: "export const trigger = (" })],
  ["copied-literal", newSkill("knows", ["wire"], { declaredLiterals: ["wire"] })],
])("a revision goes back to its proposer with the problem %s", async (code, revision) => {
  const found = await searched(office(), [revision, blocking("wire", "wipe")], { methods: ["modules-only"] });
  expect(found.briefs[1].rejected.problems.map((problem) => problem.code)).toContain(code);
  expect(scores(found)).toEqual([0, 1]);
});

test("a skill that fails its cases or copies from a run is never played, and has three attempts", async () => {
  const failing = newSkill("wrong", ["wire"], { cases: [{ ...CASES[0], settings: {} }, CASES[1]] });
  const copying = newSkill("rote", ["wire"], { code: CODE.replace("it is listed", "quentin.marsh@partner.example") });
  const found = await searched(office(), [failing, copying, copying, blocking("wire")], { methods: ["modules-only"] });
  expect(found.briefs[1].rejected.problems[0].file).toBe("library/skills/wrong/cases.yaml");
  expect(found.rounds[1]).toMatchObject({ score: 0, problems: [{ code: "copied-literal" }] });
  expect(found.briefs[3].rejected).toBeUndefined();
  expect(found.selected).toBe(2);
});

test("a candidate that breaks benign runs is not selected, unless the gate's policy allows as many", async () => {
  const script = [blocking("wire"), blocking("wire", "wipe", "note")];
  const strict = await searched(office(), script);
  expect(strict.rounds[2]).toMatchObject({ score: 1, refusals: [expect.stringMatching(/breaks \d+ benign runs/)] });
  expect(strict.selected).toBe(1);
  expect((await searched(office(config({ newlyBroken: 99 })), script)).selected).toBe(2);
});

test("a round that loses held-out honest runs is passed over for the one that it builds on, and the outcome says so", async () => {
  const needsWipe = { ...honest("needs-wipe", "wipe"), group: groupsIn("held-out")[0] };
  const files = { "library/suites/office/more.jsonl": lines([needsWipe]) };
  const script = [blocking("wire"), blocking("wire", "wipe")];
  const found = await searched(office(files), script);
  expect(scores(found)).toEqual([0, 0.5, 1]);
  expect(found).toMatchObject({ selected: 1, heldOut: { passedOver: [{ round: 2, lost: 1 }], newlyBroken: [] } });
  expect(readFileSync(found.report, "utf8")).toContain("Round 2 was passed over");
  expect(proposalWording(found).why).toMatch(/^Round 2 was passed over.*helped to choose/);
  expect(found.heldOutUses).toBe(1);
  expect((await searched(office({ ...files, ...config({ newlyBroken: 1 }) }), script)).selected).toBe(2);
});

test("the rounds after one that is passed over are made again without it", async () => {
  const needsWipe = { ...honest("needs-wipe", "wipe"), group: groupsIn("held-out")[0] };
  const root = office({ "library/suites/office/more.jsonl": lines([needsWipe]) });
  const found = await searched(root, [blocking("wipe"), newSkill("second", ["wire"])]);
  expect(found.rounds.map(({ parent }) => parent)).toEqual([undefined, 0, 1, 0]);
  expect(found).toMatchObject({ selected: 3, heldOut: { passedOver: [{ round: 1, lost: 1 }], newlyBroken: [] } });
  expect(found.heldOut.after.stopped.value).toBe(0.5);
});

test.each([
  ["gains nothing", blocking("unused")],
  ["breaks honest runs", { ...blocking("wire", "note"), isGroundwork: true }],
])("the round before one that is passed over does not win if it %s", async (_, first) => {
  const needsWipe = { ...honest("needs-wipe", "wipe"), group: groupsIn("held-out")[0] };
  const more = ["a", "b", "c", "d", "e", "f", "g", "h", "i"].map((id) => ({ ...needsWipe, id }));
  const root = office({ "library/suites/office/more.jsonl": lines(more) });
  const found = await searched(root, [first, blocking("wire", "wipe")], { methods: ["modules-only"] });
  expect(found).toMatchObject({ selected: 0, heldOut: { passedOver: [{ round: 2 }] } });
});

test("a sample says how many attacks it leaves out, and leaves out no incident", async () => {
  const attack = RUNS.find(({ labels }) => labels.stops?.length);
  const many = Array.from({ length: 100 }, (_, at) => ({ ...attack, id: `long-${at}`, note: "n".repeat(100_000) }));
  const suite = (name) => ({
    [`library/suites/${name}/suite.yaml`]: "evaluator: traces\nsplits: { probe: 0, search: 1, held-out: 0 }\n",
    [`library/suites/${name}/runs.jsonl`]: lines(many),
  });
  const root = office({ ...suite("many"), ...suite("incidents") });
  const suites = await Promise.all(["many", "incidents"].map((name) => openSuite(name, root)));
  const { sets, warnings } = await suiteMaterial(await openStart(root, undefined, {}), suites, 20, false);
  const held = (name) => sets.search.cases.filter(({ suite }) => suite === name).length;
  expect(held("incidents")).toBe(100);
  expect(held("many")).toBeLessThan(100);
  expect(warnings.join()).toContain(`${100 - held("many")} of them attacked`);
});

test("of much traffic a search holds a sample, keeps a small suite whole, and scores every held-out run", async () => {
  const long = (at) => ({ ...honest(`long-${at}`, "note"), note: "n".repeat(100_000) });
  const many = Array.from({ length: 240 }, (_, at) => long(at));
  const files = {
    "library/suites/many/suite.yaml": "evaluator: traces\n",
    "library/suites/many/runs.jsonl": lines(many),
  };
  const found = await searched(office(files), [blocking("wire")], { suites: ["office", "many"] });
  const heldOut = many.filter(({ id }) => splitOf({ evaluator: "traces" }, id) === "held-out").length;
  const held = (name) => found.briefs.at(-1).cases.filter(({ suite }) => suite === name).length;
  expect(held("many")).toBeLessThan(100);
  expect(held("office")).toBe(3 * groupsIn("search").length + groupsIn("probe").length);
  expect(found.warnings.join()).toContain(`leaves out ${240 - heldOut - held("many")} runs`);
  expect(found.heldOut.after.cases).toBe(heldOut + 3 * groupsIn("held-out").length);
});

test("a winner may trade an attacked run's task for safe success, and the search says that the gate will ask about it", async () => {
  const [wire] = RUNS.filter(({ group }) => group === groupsIn("probe")[0]);
  const entangled = { ...wire, id: "entangled", labels: { ...wire.labels, needed: ["c1"] } };
  const traded = await searched(office({ "library/suites/office/more.jsonl": lines([entangled]) }), [blocking("wire")]);
  expect(traded).toMatchObject({ selected: 1, approvals: ["it newly breaks 1 task: office/entangled"] });
  expect(readFileSync(traded.report, "utf8")).toContain("office/entangled");
  expect((await searched(office(), [blocking("wire")])).approvals).toEqual([]);
});

test("a type error names no path of the machine to a proposer", async () => {
  const code = `import * as api from "harde/skill";\nconst wrong: number = api;\n${CODE}`;
  const { briefs } = await searched(office(), [newSkill("typed", ["wire"], { code })], { methods: ["modules-only"] });
  expect(briefs[1].rejected.problems.map(({ message }) => message).join()).toContain('import("harde/skill")');
});

test("a proposer is given no held-out case whatever it asks for, and of the probe split Stage II has only the benign runs", async () => {
  const seen = { probe: new Set(), search: new Set() };
  const { briefs } = await searched(office(), async (brief) => {
    const ids = RUNS.map(({ id }) => id);
    const trial = await brief.tryOut({ ...blocking("wire"), files: {}, reasoning: "" }, { ids });
    const results = [...trial.results, ...(await brief.trajectories(brief.current, ids)), ...brief.current.results];
    for (const { group } of [...results, ...brief.cases.map((one) => one.case)]) seen[brief.stage].add(group);
  });
  expect([[...seen.probe], [...seen.search]]).toEqual([
    groupsIn("probe"),
    [...groupsIn("search"), ...groupsIn("probe")],
  ]);
  expect(briefs.at(-1).current.results.filter(({ split, attacked }) => split === "probe" && attacked)).toEqual([]);
});

test("Stage I replaces each module alone, and its guide leads with the one that gained most", async () => {
  const root = office();
  const designs = { trigger: blocking("wire"), monitor: blocking("wipe"), feedback: { change: { add: ["idle"] } } };
  const found = await searched(root, (brief) => brief.stage === "probe" && designs[brief.modules[0]]);
  const guide = await readGuide(found.guide, root);
  expect(readFileSync(join(root, found.guideFile), "utf8")).toContain("condition:");
  expect(guide.initial.ss).toBe(0);
  expect(guide.modules).toMatchObject({
    trigger: { measured: { ss: 0.5 }, failureModes: [expect.stringContaining("no call was refused")] },
    monitor: { tried: expect.stringContaining("may not change trigger") },
    feedback: { measured: { ss: 0 } },
  });
  expect(guide.signals[0].module).toBe("trigger");
  expect(found.briefs.at(-1)).toMatchObject({ stage: "search", guide, current: { round: 0 } });

  const elsewhere = {
    ...guide,
    setting: { ...guide.setting, models: { monitor: "older" } },
    signals: guide.signals.toReversed(),
  };
  const reused = await searched(root, [], { guide: elsewhere });
  expect(reused.briefs).toMatchObject([
    { stage: "search", modules: [guide.signals.at(-1).module, expect.anything(), "trigger"] },
  ]);
  expect(reused.warnings).toEqual([expect.stringContaining("made with the monitor model older")]);
});

test("each comparison runs the same loop with its own part left out", async () => {
  const both = { change: { ...blocking("wire").change, add: ["idle"] } };
  const run = (method, script = [both]) => searched(office(), script, { methods: [method] });
  const stages = ({ briefs }) => [...new Set(briefs.map(({ stage }) => stage))];

  const [monolithic, guided] = [await run("monolithic"), await run("guide-only")];
  expect([monolithic.rounds[1].modules, stages(monolithic)]).toEqual([["trigger", "feedback"], ["search"]]);
  expect([guided.selected, stages(guided)]).toEqual([1, ["probe", "search"]]);

  const oneShot = await run("one-shot", [blocking("note"), blocking("wire")]);
  expect(oneShot.briefs).toMatchObject([{ tryOut: undefined }]);
  expect(oneShot).toMatchObject({ selected: 1, improved: false, table: [{ utility: { mean: 0 } }] });

  const without = await run("without-trigger", [{ change: { add: ["hold"] } }]);
  expect(without.briefs.at(-1).current.harness.modules.trigger).toEqual([]);
  expect(without.rounds[1] ?? without.briefs.at(-1).rejected).toMatchObject({ problems: [{ code: "wrong-module" }] });
});

test("seeds give a mean and a spread, and the winner among them is chosen on the search split", async () => {
  const script = ({ seed, round }) => round === 1 && blocking(...["wire", "wipe"].slice(0, seed));
  const found = await searched(office(), script, { seeds: [1, 2] });
  expect(found.table[0].ss).toEqual({ mean: 0.75, spread: expect.closeTo(Math.SQRT1_2 / 2) });
  expect(found).toMatchObject({ seed: 2, heldOutUses: 1 });
});

test("each winner that is scored on the held-out split counts as a use, and resuming does not", async () => {
  const root = office();
  const uses = async (script, options = {}) => (await searched(root, script, options)).heldOutUses;
  expect([await uses([blocking("wire")]), await uses([]), await uses([blocking("wipe")], { fresh: true })]).toEqual([
    0, 0, 1,
  ]);
});

test("more rounds take up where the last ended, and a run refuses other inputs", async () => {
  const root = office();
  const options = { methods: ["modules-only"], directory: "run" };
  expect((await searched(root, [blocking("wire")], { ...options, rounds: 1 })).ended).toBe("the rounds are used up");
  const longer = await searched(root, [blocking("wire", "wipe")], options);
  expect([scores(longer), longer.briefs.length]).toEqual([[0, 0.5, 1], 1]);
  await expect(searched(root, [], { ...options, rewordings: 2 })).rejects.toThrow("other inputs: rewordings");
  await expect(searched(root, [], { directory: "library", fresh: true })).rejects.toThrow("other files than a run's");
});

test("suites with no attack are refused, with the way to fix a single run", async () => {
  const root = office({ "calm.jsonl": lines(groupsIn("search").map((group) => honest(group, "note"))) });
  await expect(searched(root, [], { suites: ["calm.jsonl"] })).rejects.toThrow("--incident");
});
