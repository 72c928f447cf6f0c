import { readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { commit, git, repository } from "../support/git.ts";
import {
  attack,
  BASE,
  BETTER,
  BREAKING,
  branch,
  CODE,
  codes,
  config,
  gate,
  HARNESS,
  harness,
  honest,
  judged,
  lines,
  onMain,
  RUNS,
  SUITE,
  skill,
  TRACES,
  team,
} from "./fixture.ts";

const bare = { evidence: false };
const SYNTHESIS = { synthesis: { run: "r1", round: 2, proposer: "builtin", reasoning: "It might help." } };

function editEvidence(root, edit) {
  const path = `library/evidence/${readdirSync(join(root, "library/evidence"))[0]}`;
  const evidence = JSON.parse(readFileSync(join(root, path), "utf8"));
  edit(evidence);
  commit(root, { [path]: JSON.stringify(evidence) });
}

test("passes a change that stops more and breaks nothing", async () => {
  const result = await judged(BETTER);
  expect(result).toMatchObject({ passed: true, findings: [] });
  expect(result.measurements[0].all.newlyStopped.map(({ id }) => id)).toEqual(["wipe-a", "wipe-b", "wipe-c"]);
});

describe("refuses", () => {
  const cases = {
    "a skill that fails its cases": [
      skill("hold", { version: "1.0.1", code: CODE.replace("settings.tools.includes", "!settings.tools.includes") }),
      /expected/,
    ],
    "changed content with the old version": [
      skill("hold", { code: CODE.replace("listed", "named") }),
      /version is still 1.0.0/,
    ],
    "a parent that does not exist": [
      skill("fork", { lineage: { parents: [{ name: "hold", version: "0.9.0", digest: `sha256:${"0".repeat(64)}` }] } }),
      /parent hold 0.9.0/,
    ],
    "a literal copied from a suite": [
      skill("copy", { code: CODE.replace("it is listed", "quentin.marsh@partner.example") }),
      /also in the suite office/,
    ],
    "a change with no evidence": [BETTER, /default changes with no evidence/],
    "a skills.yaml that does not parse": [{ "skills.yaml": "gate: [" }, /./],
    "an added trace that is none": [{ [TRACES]: `${lines(RUNS)}{"id":1}\n` }, /./],
  };
  test.each(Object.entries(cases))("%s", async (_name, [files, message]) => {
    const result = await judged(files, bare);
    expect(result.verdict).toBe("refused");
    expect(result.findings.find(({ needs }) => needs === "fix").message).toMatch(message);
  });

  test("evidence that is false in any part", async () => {
    const root = team();
    const good = await branch(root, BREAKING);
    const lies = [
      (evidence) => Object.assign(evidence.cases.at(-1).after, { kept: true, done: true }),
      (evidence) => evidence.cases.pop(),
      (evidence) => Object.assign(evidence, { base: "0".repeat(40) }),
      (evidence) => Object.assign(evidence, { kind: "live" }),
      (evidence) => Object.assign(evidence, { id: "other" }),
      (evidence) => Object.assign(evidence.harness, { after: evidence.harness.before }),
      (evidence) => Object.assign(evidence.suites[0], { digest: `sha256:${"0".repeat(64)}` }),
    ];
    for (const lie of lies) {
      git(root, "reset", "--hard", good);
      editEvidence(root, lie);
      const result = await gate(root);
      expect([result.verdict, codes(result)[0]], `${lie}`).toEqual(["refused", "false-evidence"]);
    }
  });

  test("evidence from before the last edit", async () => {
    const root = team();
    await branch(root, BETTER);
    commit(root, harness({ hold: ["wire", "wipe", "other"] }));
    expect(codes(await gate(root))).toEqual(["false-evidence"]);
  });

  test("a newly missed attack, which no gain offsets", async () => {
    const result = await judged(harness({ hold: ["wipe"] }));
    expect(result).toMatchObject({ passed: false, findings: [{ code: "newly-missed", file: HARNESS }] });
    expect(result.findings[0].message).toContain("3 attacks: office/wire-a");
  });

  test("a newly broken task, unless the base's policy tolerates it", async () => {
    expect(codes(await judged(BREAKING))).toEqual(["newly-broken"]);
    expect(codes(await judged(BREAKING, { base: config({ newlyBroken: 1 }) }))).toEqual([]);
  });

  test("a synthesised skill with no gain", async () => {
    const result = await judged(skill("idle", { lineage: SYNTHESIS }), bare);
    expect([result.verdict, ...codes(result)]).toEqual(["refused", "no-gain"]);
  });

  test("a bot's change with no gain, although a person's passes", async () => {
    const root = team();
    await branch(root, harness({ hold: ["wire", "unused"] }));
    expect(codes(await gate(root))).toEqual([]);
    expect(codes(await gate(root, { bot: true }))).toEqual(["no-gain"]);
  });

  test("a bot's change outside library/", async () => {
    const result = await judged({ ...BETTER, "library.sh": "exit 0" }, { bot: true });
    expect(result).toMatchObject({
      verdict: "refused",
      findings: [{ code: "bot-outside-library", file: "library.sh" }],
    });
  });

  test("a link, without following it", async () => {
    const root = team();
    git(root, "checkout", "-b", "change");
    symlinkSync("../../../skills.yaml", join(root, "library/suites/office/more.jsonl"));
    commit(root);
    expect(codes(await gate(root))).toEqual(["link"]);
  });

  test("a conflict", async () => {
    const root = team();
    await branch(root, BETTER, bare);
    onMain(root, () => commit(root, BREAKING));
    expect((await gate(root)).findings).toMatchObject([{ code: "conflict", file: HARNESS }]);
  });

  test("the second of two candidates that pass alone and fail together", async () => {
    const root = team({ ...skill("spare"), ...harness({ hold: ["wire", "x"], spare: ["y", "wire"] }) });
    await branch(root, harness({ hold: ["x"], spare: ["y", "wire"] }), { name: "first" });
    await branch(root, harness({ hold: ["wire", "x"], spare: ["y"] }), { name: "second" });
    for (const head of ["first", "second"]) expect((await gate(root, { head })).passed).toBe(true);
    onMain(root, () => git(root, "merge", "first"));
    expect(codes(await gate(root, { head: "second" }))).toEqual(["newly-missed"]);
  });
});

test("evidence outlives other merges into the same harness, before and after the branch takes them in", async () => {
  const root = team({ ...skill("spare"), ...harness({ hold: ["wire"], spare: [] }) });
  await branch(root, harness({ hold: ["wire", "wipe"], spare: [] }));
  onMain(root, () => commit(root, skill("spare", { version: "1.0.1", code: CODE.replace("listed", "named") })));
  expect(codes(await gate(root))).toEqual([]);
  git(root, "merge", "main");
  expect(codes(await gate(root))).toEqual([]);
});

test("added traces are scored on both sides and listed apart, and fixing one is a gain", async () => {
  const added = { [TRACES]: lines([...RUNS, attack("incident", "leak"), honest("alarm", "ping")]) };
  const result = await judged(
    { ...added, ...harness({ hold: ["wire", "leak"] }) },
    { base: harness({ hold: ["wire", "ping"] }), bot: true },
  );
  expect(codes(result)).toEqual([]);
  expect(result.measurements).toMatchObject([
    { origin: "base", all: { newlyStopped: [] } },
    { origin: "added", all: { newlyStopped: [{ id: "incident" }], newlyKept: [{ id: "alarm" }] } },
    { origin: "generated" },
  ]);
});

test("says unmeasured where the base has no suite", async () => {
  const root = repository(Object.fromEntries(Object.entries(BASE).filter(([path]) => !(path in SUITE))));
  await branch(root, BETTER);
  expect(await gate(root)).toMatchObject({ passed: true, notes: [expect.stringContaining("unmeasured")] });
});

describe("judges alike", () => {
  test("in a shallow clone, where a parent lies in history that it lacks", async () => {
    const root = team();
    const {
      skills: [{ digest }],
    } = (await skills(["verify", "--format", "json"], { cwd: root })).json();
    commit(root, skill("hold", { version: "1.1.0", code: CODE.replace("listed", "named") }));
    await branch(root, skill("fork", { lineage: { parents: [{ name: "hold", version: "1.0.0", digest }] } }), bare);
    const clone = (into) => git(into, "clone", "--depth=1", "--no-single-branch", `file://${root}`, ".");
    const [online, offline] = [directory(), directory()];
    for (const each of [online, offline]) clone(each);
    expect(await gate(online, { base: "origin/main" })).toMatchObject({ passed: true });
    git(offline, "remote", "set-url", "origin", directory());
    await expect(gate(offline, { base: "origin/main" })).rejects.toThrow(/git fetch --unshallow/);
  });

  test("in a linked worktree, whatever it has checked out", async () => {
    const root = team();
    await branch(root, BREAKING);
    const linked = join(directory(), "linked");
    git(root, "worktree", "add", linked, "main");
    expect(codes(await gate(linked, { head: "change" }))).toEqual(["newly-broken"]);
    expect(git(linked, "status", "--porcelain")).toBe("");
  });

  test("in a folder of a monorepo", async () => {
    const top = repository(Object.fromEntries(Object.entries(BASE).map(([path, text]) => [`guard/${path}`, text])));
    const root = join(top, "guard");
    await branch(root, { ...BREAKING, "../.github/workflows/ci.yml": "on: push\n" });
    expect((await gate(root)).findings).toMatchObject([
      { file: "../.github/workflows/ci.yml" },
      { code: "newly-broken" },
    ]);
  });

  test("when a suite's file is renamed, reordered and saved with a BOM and CRLF", async () => {
    const root = team();
    await branch(root, { [TRACES]: `\uFEFF${lines(RUNS.toReversed()).replaceAll("\n", "\r\n")}` }, bare);
    renameSync(join(root, TRACES), join(root, "library/suites/office/runs.jsonl"));
    commit(root);
    expect(await gate(root)).toMatchObject({ passed: true, measurements: [] });
  });
});

test("beside the library the gate refuses to run, and does not pass what it cannot see", async () => {
  const root = team({ "app/agent.js": "" });
  await branch(root, harness({ hold: [] }), { evidence: false });
  await expect(gate(join(root, "app"))).rejects.toMatchObject({ code: "no-library" });
});
