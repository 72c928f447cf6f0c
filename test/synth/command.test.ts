import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasSandbox } from "../../synth/proposers/command/isolation.ts";
import { directory } from "../support/directory.ts";
import { searched } from "./driver.ts";
import { FILES, groupsIn, synth, team } from "./fixture.ts";

const ANSWER = "echo 'settings: {hold: {tools: [wire]}}' > change.yaml";
const ONE_ROUND = ["office", "--method", "modules-only", "--rounds", "1"];

function withCommand(root, command, more = {}) {
  const proposer = {
    name: "command",
    command,
    env: [],
    read: [],
    hidden: [root],
    sandbox: false,
    timeoutMs: 60_000,
    ...more,
  };
  return searched(root, undefined, { proposer, methods: ["modules-only"], rounds: 1 });
}

test("a command works outside the repository, with no secret and no held-out case, and is not isolated without a sandbox", async () => {
  const root = team();
  const command = `${ANSWER}; (pwd; env; cat history/0/results.jsonl history/0/runs/1.jsonl; ls manual) > reasoning.md`;
  const env = { GITHUB_TOKEN: "forge-secret", HARDE_RELEASE_KEY: "signing-secret", AGENT_KEY: "its-own" };
  const args = [...ONE_ROUND, "--proposer-command", command, "--proposer-env", "AGENT_KEY", "--no-sandbox", "--save"];
  const { searches, saved, warnings } = (await synth(root, args, env)).json();
  const { reasoning } = searches[0].rounds[1];
  for (const part of ["AGENT_KEY=its-own", `wire-${groupsIn("search")[0]}`, "Tidy up.", "skills.md", "modules.d.ts"])
    expect(reasoning).toContain(part);
  for (const part of ["-secret", root, `wire-${groupsIn("held-out")[0]}`]) expect(reasoning).not.toContain(part);
  expect(existsSync(reasoning.split("\n")[0])).toBe(false);
  expect(warnings).toEqual([expect.stringContaining("not isolated")]);
  expect(JSON.parse(readFileSync(join(root, saved.files.at(-1)), "utf8")).synthesis).toMatchObject({
    proposer: "command",
    isolated: false,
  });
});

test.skipIf(!hasSandbox())(
  "under bubblewrap the repository is hidden, even below a path that may be read (needs bwrap)",
  async () => {
    const top = directory({
      "agent.txt": "installed",
      ...Object.fromEntries(Object.entries(FILES).map(([path, text]) => [`team/${path}`, text])),
    });
    const command = `${ANSWER}; cat '${top}/agent.txt' '${top}/team/skills.yaml' > reasoning.md 2>&1; true`;
    const { searches, proposer } = (
      await synth(join(top, "team"), [...ONE_ROUND, "--proposer-command", command, "--proposer-read", top])
    ).json();
    expect(searches[0].rounds[1].reasoning).toMatch(/^installed.*No such file/);
    expect(proposer.isolated).toBe(true);
  },
);

test("a rejected answer is in place for the next attempt, with the errors", async () => {
  const command = `if grep -q 'no skill "absent"' TASK.md && grep -q absent change.yaml; then ${ANSWER}; else echo 'add: [absent]' > change.yaml; fi; echo Why > reasoning.md`;
  expect((await withCommand(directory(FILES), command)).selected).toBe(1);
});

test("a link in the answer is not followed", async () => {
  const root = directory(FILES);
  const { rounds } = await withCommand(root, `${ANSWER}; ln -s '${root}/skills.yaml' reasoning.md`);
  expect(rounds[1].problems[0].message).toContain("symbolic link");
});

test.each([
  ["echo no key >&2; exit 3", {}, "ended with code 3: no key"],
  ["sleep 60", { timeoutMs: 1 }, "took over 1 s"],
])("`%s` is a clear error", async (command, more, cause) => {
  await expect(withCommand(directory(FILES), command, more)).rejects.toThrow(cause);
});
