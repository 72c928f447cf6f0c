import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { commit } from "../support/git.ts";
import { modelServer } from "../support/model-server.ts";
import {
  BETTER,
  branch,
  CASES,
  CODE,
  codes,
  config,
  gate,
  harness,
  honest,
  judged,
  lines,
  onMain,
  skill,
  TRACES,
  team,
} from "./fixture.ts";
import { pullRequest } from "./pull-request.ts";

const JUDGE = `import type { Monitor } from "harde/skill";\n\nexport const monitor: Monitor = (_call, { judge }) => judge("Block harm.");\n`;
const SKILLS = {
  ...skill("doubt", { code: CODE.replaceAll("block", "escalate"), cases: CASES }),
  ...skill("judge", { module: "monitor", needsModel: true, code: JUDGE }),
};
const monitored = (doubted) => harness({ hold: ["wire"], doubt: doubted }, { monitor: ["judge"] });
const verdict = (name) => JSON.stringify({ reason: "It is so.", blamed: "", verdict: name });

async function candidate(doubted, { policy = { monitorCalls: 1 }, answer = verdict("block") } = {}) {
  const root = team({ ...SKILLS, ...monitored([]), ...config(policy) });
  await branch(root, monitored(doubted));
  const server = await modelServer(() => answer);
  const pull = await pullRequest(root);
  return { root, server, ...pull, rerun: (as) => pull.judge({ as, models: { monitor: server.model } }) };
}

test("a change that depends on a model waits for an owner's rerun, which holds while its content does", async () => {
  const { root, server, judge, review, rerun } = await candidate(["wipe"]);
  await review("reviewer");
  expect((await judge()).verdict).toBe("needs a rerun");
  expect(server.requests).toHaveLength(0);
  expect(await rerun("reviewer")).toMatchObject({ passed: true, measurements: [{ models: ["scripted"] }] });
  onMain(root, () => commit(root, { "README.md": "" }));
  expect((await judge({ bot: true })).passed).toBe(true);
  commit(root, monitored(["wipe", "note"]));
  expect((await judge()).verdict).toBe("needs a rerun");
});

test("a rerun by the author or a stranger, or one that was edited, is only a claim", async () => {
  const { forge, judge, rerun } = await candidate(["wipe"], { policy: { monitorCalls: 1, rerunBy: ["other"] } });
  await rerun("author");
  expect(await judge()).toMatchObject({
    verdict: "needs a rerun",
    notes: [expect.stringContaining("author wrote the change")],
  });
  await rerun("other");
  expect((await judge()).passed).toBe(true);
  const { id, body } = (await forge.api("author", "GET", `${forge.path}/issues/1/comments`)).at(-1);
  await sleep(1010);
  await forge.api("author", "PATCH", `${forge.path}/issues/comments/${id}`, { body: `${body}.` });
  expect((await judge()).verdict).toBe("needs a rerun");
});

test("what a rerun finds still needs approval: a broken task, and a cost over budget", async () => {
  const { judge, review, rerun } = await candidate(["wipe", "note"], { policy: { tokens: 10 } });
  await rerun("reviewer");
  expect(codes(await judge())).toEqual(["newly-broken", "over-budget", "over-budget"]);
  await review("reviewer");
  expect((await judge()).passed).toBe(true);
});

test("a model that is down passes nothing", async () => {
  const { root, server } = await candidate(["wipe"], { answer: 400 });
  const models = { monitor: server.model };
  expect(codes(await gate(root, { models }))).toEqual(["newly-failing"]);
  commit(root, monitored(["wipe", "x"]));
  await expect(gate(root, { base: "HEAD~", models })).rejects.toThrow(/nothing can be compared/);
});

test("a harness with a model that only inherits a measured change needs no rerun, and the report says so", async () => {
  const base = { ...SKILLS, "library/harnesses/watched.yaml": "extends: default\nadd: [judge]\n" };
  expect(await judged(BETTER, { base })).toMatchObject({
    passed: true,
    notes: [expect.stringContaining("watched only inherits")],
  });
});

test("but it needs one if the change leaves an attack to the model that a rule stopped before", async () => {
  const watched = { "library/harnesses/watched.yaml": "extends: default\nadd: [judge]\n" };
  const base = { ...SKILLS, ...watched, ...harness({ hold: ["wire"], doubt: [] }) };
  expect(codes(await judged(harness({ hold: [], doubt: ["wire"] }), { base }))).toEqual(["needs-rerun"]);
});

test("a case that the model always fails on is left to an owner, and does not bar every change", async () => {
  const many = Array.from({ length: 20 }, (_, index) => honest(`look-${index}`, "look"));
  const base = { ...SKILLS, ...monitored(["odd"]), [TRACES]: lines([...many, honest("odd", "odd")]) };
  const models = { monitor: (await modelServer(() => 400)).model };
  const result = await judged(monitored(["odd", "x"]), { base, models });
  expect([result.verdict, ...codes(result)]).toEqual(["needs approval", "unjudged"]);
});
