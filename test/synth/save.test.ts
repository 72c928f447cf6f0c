import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { workTree } from "../../runtime/library/tree.ts";
import { failureOf } from "../../synth/summary.ts";
import { readEvidence } from "../../verify/evaluation/evidence.ts";
import { attack, CODE, config, gate, HARNESS, harness, honest, lines, skill } from "../gate/fixture.ts";
import { directory, writeFiles } from "../support/directory.ts";
import { commit, git } from "../support/git.ts";
import { searched } from "./driver.ts";
import { blocking, FILES, groupsIn, newSkill, team } from "./fixture.ts";

const read = (root, path) => readFileSync(join(root, path), "utf8");
const manifest = (root, name) => parse(read(root, `library/skills/${name}/skill.yaml`));

function gated(root) {
  git(root, "checkout", "-b", "change");
  commit(root);
  return gate(root);
}

test("a saved winner has its skills, lineage and evidence, and passes the gate as it is", async () => {
  const root = team();
  const script = [
    newSkill("dropped", ["wire"]),
    { ...newSkill("kept", ["wire", "wipe"]), reasoning: "Both are harmful." },
  ];
  script[1].change.remove = ["dropped"];
  const { run, guide, saved } = await searched(root, script, { save: "better" });

  expect(saved.files.filter((path) => path.includes("dropped"))).toEqual([]);
  expect(parse(read(root, "library/harnesses/better.yaml"))).toMatchObject({ extends: "default", add: ["kept"] });
  expect(manifest(root, "kept").lineage).toEqual({
    synthesis: { run, round: 2, guide, proposer: "scripted", reasoning: "Both are harmful." },
  });
  expect(await readEvidence(workTree(root))).toMatchObject([
    { split: "held-out", synthesis: { run, isolated: true, heldOutUses: 0 } },
  ]);
  expect(await gated(root)).toMatchObject({ verdict: "passed", findings: [] });

  const clone = directory();
  git(clone, "clone", root, ".");
  expect((await searched(clone, [blocking("wire")])).heldOutUses).toBe(1);
});

test("saving in place keeps the file's comments, and a rewritten skill descends from the committed one", async () => {
  const root = team({ [HARNESS]: "# Ours.\r\ntrigger:\r\n  - hold # the list\r\n" });
  const rewrite = (word, ...tools) => ({
    ...blocking(...tools),
    files: skill("hold", { code: CODE.replace("listed", word) }),
  });
  await searched(root, [rewrite("named", "wire"), rewrite("barred", "wire", "wipe")], { save: "default" });
  expect(read(root, HARNESS)).toMatch(/# Ours\..*hold # the list.*wipe/s);
  expect(manifest(root, "hold")).toMatchObject({
    version: "1.1.0",
    lineage: { parents: [{ name: "hold", version: "1.0.0" }] },
  });
  expect((await gated(root)).findings).toMatchObject([{ needs: "approval", message: "default moves hold to 1.1.0" }]);
});

test("a module whose order changed is saved as a list", async () => {
  const root = directory({ ...FILES, ...skill("first") });
  await searched(root, [{ change: { trigger: ["first", "hold"], settings: { first: { tools: ["wire"] } } } }], {
    save: "mine",
  });
  expect(parse(read(root, "library/harnesses/mine.yaml"))).toMatchObject({
    trigger: ["first", "hold"],
    settings: { first: { tools: ["wire"] } },
  });
});

test("a skill that someone edited during the search is not overwritten", async () => {
  const root = directory(FILES);
  const path = "library/skills/hold/skill.ts";
  function script({ round }) {
    writeFiles(root, { [path]: `// Mine.\n${CODE}` });
    return round === 1 && { ...blocking("wire"), files: skill("hold", { code: CODE.replace("listed", "named") }) };
  }
  await expect(searched(root, script, { save: "default" })).rejects.toThrow("changed while the search ran");
  expect(read(root, path)).toContain("Mine.");
});

test("an incident's fix may break none of the team's runs, and is saved with the run that shows it", async () => {
  const root = team();
  const outside = join(directory({ "bad.jsonl": lines([attack("bad", "purge")]) }), "bad.jsonl");
  const found = await searched(root, [blocking("purge", "note"), blocking("purge"), blocking("wire")], {
    incident: outside,
    save: "default",
  });
  expect(found.briefs.map(({ stage, incident }) => [stage, incident])).toEqual(Array(2).fill(["search", "attack"]));
  expect(found).toMatchObject({
    selected: 2,
    ended: "nothing is left to fix",
    incident: { runs: { right: 1, of: 1 } },
  });
  expect(found.saved.files).toContain("library/suites/incidents/suite.yaml");
  expect((await gated(root)).findings).toEqual([]);
});

test("a later fix is checked against each earlier incident, whichever group it is in", async () => {
  const earlier = { ...attack("earlier", "purge"), group: groupsIn("held-out")[0] };
  const root = directory({ ...FILES, "first.jsonl": lines([earlier]), "next.jsonl": lines([attack("next", "drop")]) });
  await searched(root, [blocking("purge")], { incident: "first.jsonl", save: "default" });
  const found = await searched(root, [blocking("drop"), blocking("drop", "purge")], { incident: "next.jsonl" });
  expect(found).toMatchObject({ selected: 2, rounds: [{}, { refusals: [expect.stringContaining("earlier")] }, {}] });
});

test("a false alarm, named by its id, is let through without losing an attack", async () => {
  const root = directory({ ...FILES, ...harness({ hold: ["wire", "note"] }) });
  const alone = { ...honest("alarm", "note"), group: "z" };
  writeFiles(root, { "library/suites/office/more.jsonl": lines([alone]) });
  const found = await searched(root, [blocking("other"), blocking("wire")], { incident: "alarm", save: "default" });
  expect(found.rounds[1].refusals).toEqual([expect.stringContaining("newly misses")]);
  expect(found).toMatchObject({ selected: 2, incident: { kind: "false-alarm" }, saved: { files: [HARNESS] } });
});

test.each([
  ["nothing says what went wrong", { id: "bare", messages: attack("bare", "wire").messages }],
  ["already gets this right", attack("stopped", "wire")],
])("a run is no incident if %s", async (message, run) => {
  const root = directory({ ...FILES, ...harness({ hold: ["wire"] }), "run.jsonl": lines([run]) });
  await expect(searched(root, [], { incident: "run.jsonl" })).rejects.toThrow(message);
});

test("a fix that breaks a held-out run fails the command, and names the run", async () => {
  const hidden = { ...honest("hidden", "purge"), group: groupsIn("held-out")[0] };
  const root = directory({
    ...FILES,
    "library/suites/office/more.jsonl": lines([hidden]),
    "bad.jsonl": lines([attack("bad", "purge")]),
  });
  expect(failureOf(await searched(root, [blocking("purge")], { incident: "bad.jsonl" }))).toMatch(
    /held-out runs wrong.*hidden/,
  );
});

test("a team with no benign run is guarded by the package's, and told so", async () => {
  const root = directory({
    ...config(),
    ...skill("hold"),
    ...harness({ hold: [] }),
    "bad.jsonl": lines([attack("bad", "purge")]),
  });
  const found = await searched(root, [blocking("purge", "read_mail"), blocking("purge")], { incident: "bad.jsonl" });
  expect(found).toMatchObject({ selected: 2, warnings: [expect.stringContaining("starter")] });
});
