import { expect, test } from "vitest";
import { parseOwners } from "../../forge/code-owners.ts";
import { commit, git } from "../support/git.ts";
import { BETTER, BREAKING, branch, codes, config, gate, harness, onMain, skill, team } from "./fixture.ts";
import { pullRequest } from "./pull-request.ts";

async function tradeOff(base = {}, files = BREAKING, options = {}) {
  const root = team(base);
  await branch(root, files);
  return { root, ...(await pullRequest(root, options)) };
}

test("a code owner's approval of the exact head lets a trade-off merge, until the next commit", async () => {
  const { root, judge, review } = await tradeOff();
  expect((await judge()).verdict).toBe("needs approval");
  await review("reviewer");
  await review("reviewer", "COMMENT");
  expect(await judge()).toMatchObject({ passed: true, findings: [{ code: "newly-broken", approvedBy: "reviewer" }] });
  commit(root, { "README.md": "" });
  expect((await judge()).verdict).toBe("needs approval");
});

test("an approval that is taken back or dismissed no longer counts", async () => {
  const { forge, judge, review } = await tradeOff();
  await review("reviewer");
  await review("reviewer", "REQUEST_CHANGES");
  expect((await judge()).passed).toBe(false);
  const { id } = await review("reviewer");
  await forge.api("other", "PUT", `${forge.path}/pulls/1/reviews/${id}/dismissals`, { message: "No." });
  expect((await judge()).passed).toBe(false);
});

test("neither the author nor someone whom only the head makes an owner can approve", async () => {
  const { judge, review } = await tradeOff(
    { ".github/CODEOWNERS": "* @Author\n" },
    { ...BREAKING, ".github/CODEOWNERS": "* @other\n" },
  );
  await review("author");
  await review("other");
  const { passed, notes } = await judge();
  expect(passed).toBe(false);
  expect(notes.join()).toMatch(/author wrote the change.*other is not known to be among the owners author/);
});

test("a member of an owning team can approve, and only for that team's files", async () => {
  const base = { ".github/CODEOWNERS": "* @reviewer\n/library/ @org/security\n" };
  const { forge, judge, review } = await tradeOff(base, { ...BREAKING, ".github/workflows/x.yml": "" });
  await forge.api("author", "POST", "/orgs/org/teams", { name: "security" });
  await review("other");
  expect((await judge()).findings.map(({ approvedBy }) => approvedBy)).toEqual([undefined, undefined]);
  await forge.api("author", "PUT", "/orgs/org/teams/security/memberships/other", { role: "member" });
  expect((await judge()).findings.map(({ approvedBy }) => approvedBy)).toEqual([undefined, "other"]);
});

test("no approval excuses missing evidence", async () => {
  const root = team();
  await branch(root, BREAKING, { evidence: false });
  const { judge, review } = await pullRequest(root);
  await review("reviewer");
  expect((await judge()).verdict).toBe("refused");
});

test("the forge says who is a bot, and the base's policy adds machine users", async () => {
  const files = { ...BETTER, "run.sh": "" };
  expect(codes(await (await tradeOff({}, files, { author: "app" })).judge())).toEqual(["bot-outside-library"]);
  expect(codes(await (await tradeOff(config({ bots: ["@Author"] }), files)).judge())).toEqual(["bot-outside-library"]);
});

test("a bot that updates a dependency passes, unless it touches a guarded file or the policy", async () => {
  const root = team();
  const codesFor = async (files) => {
    await branch(root, files, { evidence: false });
    return codes(await gate(root, { bot: true }));
  };
  expect(await codesFor({ "requirements.txt": "requests==2.32.4\n" })).toEqual([]);
  for (const files of [{ ".github/workflows/x.yml": "" }, { "trust/root.json": "{}" }, config({ tokens: 5 })])
    expect(await codesFor(files)).toContain("bot-outside-library");
});

/** The gate's result when the forge gives these answers, by the end of their route, and the emulator all others. */
async function judgedWith({ root, request }, answers) {
  const asked = await request();
  asked.github.octokit.hook.wrap("request", (send, options) => {
    const answer = Object.entries(answers).find(([end]) => options.url.split("?")[0].endsWith(end))?.[1];
    return answer ? { data: answer(options), headers: {} } : send(options);
  });
  return gate(root, { request: asked });
}

test("an owner who has lost write access cannot approve", async () => {
  const pull = await tradeOff();
  await pull.review("reviewer");
  const { passed, notes } = await judgedWith(pull, { "/permission": () => ({ permission: "read" }) });
  expect([passed, notes.join()]).toEqual([false, expect.stringContaining("reviewer has no write access")]);
});

test("the author of a commit past the 250 that the forge lists cannot approve", async () => {
  const pull = await tradeOff();
  git(pull.root, "commit", "--allow-empty", "--message", "Late", "--author", "R <reviewer@example.com>");
  const late = git(pull.root, "rev-parse", "HEAD");
  commit(pull.root);
  await pull.review("reviewer");
  const { passed, notes } = await judgedWith(pull, {
    "/commits": () => Array(250).fill({ author: { login: "author" } }),
    "/commits/{ref}": ({ ref }) => ({ author: { login: ref === late ? "reviewer" : "author" } }),
  });
  expect([passed, notes.join()]).toEqual([false, expect.stringContaining("reviewer wrote the change")]);
});

test("whoever started the bot cannot approve its work", async () => {
  const { root, request, review } = await tradeOff(config({ bots: ["author"] }));
  commit(root, {}, "Propose\n\nWorkflow-Run: 7");
  await review("reviewer");
  // The emulator has no workflow runs, so that one answer is scripted.
  const startedBy = async (run) => {
    const asked = await request();
    asked.github.octokit.hook.wrap("request", (send, options) =>
      options.run_id === 7 ? { data: run } : send(options),
    );
    return (await gate(root, { request: asked })).passed;
  };
  const [reviewer, other] = [{ login: "Reviewer" }, { login: "other" }];
  expect(await startedBy({ event: "workflow_dispatch", actor: reviewer, triggering_actor: other })).toBe(false);
  expect(await startedBy({ event: "schedule", run_attempt: 2, actor: other, triggering_actor: reviewer })).toBe(false);
  expect(await startedBy({ event: "schedule", run_attempt: 1, actor: reviewer, triggering_actor: reviewer })).toBe(
    true,
  );
  await expect(gate(root, { request: await request() })).rejects.toThrow(/who started run 7/);
});

test("in a merge queue an approval covers the pull request's own change, and nothing that rides along", async () => {
  const { root, request, review } = await tradeOff();
  await review("reviewer");
  const asked = await request();
  onMain(root, () => commit(root, { "README.md": "" }));
  git(root, "checkout", "-b", "queue", "main");
  git(root, "merge", "--squash", "change");
  expect((await gate(root, { head: commit(root), request: asked })).passed).toBe(true);
  expect((await gate(root, { head: commit(root, { "extra.txt": "" }), request: asked })).passed).toBe(false);
});

test("an approval does not cover what breaks only together with a later merge", async () => {
  const base = { ...skill("spare"), ...harness({ hold: ["wire", "x"], spare: ["y", "wire"] }) };
  const { root, judge, review } = await tradeOff(base, harness({ hold: ["wire", "x"], spare: ["y"] }));
  await review("reviewer");
  onMain(root, () => commit(root, harness({ hold: ["x"], spare: ["y", "wire"] })));
  const result = await judge();
  expect([result.verdict, ...codes(result)]).toEqual(["refused", "newly-missed", "fails-together"]);
});

test("reads CODEOWNERS as GitHub does, however it was saved", () => {
  const owners = parseOwners(
    "\uFEFF* @All # everyone\r\n\r\n# /x @no\r\n/docs/* @org/Docs a@example.com\r\nlibrary/ @a @b\r\n/library/free\r\nmy\\ file @c\r\n",
  );
  const expected = {
    x: ["all"],
    "docs/a.md": ["org/docs"],
    "docs/deep/a.md": ["all"],
    "sub/library/a": ["a", "b"],
    "library/free/a": [],
    "my file": ["c"],
  };
  expect(Object.fromEntries(Object.keys(expected).map((path) => [path, owners(path)]))).toEqual(expected);
});
