import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { openGitHub } from "../../forge/github.ts";
import { openPull } from "../../forge/pulls.ts";
import { skills } from "../support/cli.ts";
import { startEmulate } from "../support/emulate.ts";
import { repository } from "../support/git.ts";

const DRAFT = { branch: "harde/x", base: "main", title: "Title", body: "First" };

/** Answers requests in order, for what neither Gitea nor the emulator can be made to say. */
async function scripted(answers) {
  const requests = [];
  const server = createServer((request, response) => {
    const [status, body, headers] = answers[requests.push(`${request.method} ${request.url}`) - 1];
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

test("opens a pull request once, and then updates it", async () => {
  const forge = await startEmulate();
  const github = forge.client("owner");
  expect(await openPull(github, DRAFT)).toMatchObject({ number: 1, created: true });
  expect(await openPull(github, { ...DRAFT, body: "Second" })).toMatchObject({ number: 1, created: false });
  expect(await forge.api("owner", "GET", `${forge.path}/pulls`)).toMatchObject([{ body: "Second" }]);
});

test("on an Enterprise server it waits out a rate limit, and takes over a pull request that won the race", async () => {
  const pull = (id) => ({
    number: id,
    html_url: "there",
    head: { ref: "harde/x", repo: { id } },
    base: { ref: "main", repo: { id: 5 } },
  });
  const { url, requests } = await scripted([
    [403, { message: "You have exceeded a secondary rate limit" }, { "retry-after": "1" }],
    [200, [pull(9)]],
    [422, { message: "A pull request already exists" }],
    [200, [pull(9), pull(5)]],
    [200, pull(5)],
  ]);
  const github = openGitHub({ remote: `${url}/org/library.git`, token: "token", env: {} });
  expect(await openPull(github, DRAFT)).toMatchObject({ number: 5, created: false });
  expect(requests.at(-1)).toBe("PATCH /api/v3/repos/org/library/pulls/5");
});

test("a review restarts the pull request's own run of the gate", async () => {
  const { url, requests } = await scripted([
    [200, { workflow_runs: [{ id: 8, status: "completed" }] }],
    [201, {}],
  ]);
  const env = { GITHUB_API_URL: url, GITHUB_REPOSITORY: "org/library", GITHUB_TOKEN: "token" };
  expect((await skills(["gate", "--restart", "--head", "abc"], { cwd: repository(), env })).stdout).toBe(
    "Restarted run 8.\n",
  );
  expect(requests).toEqual([
    "GET /repos/org/library/actions/workflows/skills-gate.yml/runs?event=pull_request&head_sha=abc",
    "POST /repos/org/library/actions/runs/8/rerun",
  ]);
});

test("a run that is too old to restart gets an error that says how to start another", async () => {
  const { url, requests } = await scripted([
    [200, { workflow_runs: [{ id: 8, status: "completed", created_at: "2020-01-01T00:00:00Z" }] }],
  ]);
  const env = { GITHUB_API_URL: url, GITHUB_REPOSITORY: "org/library", GITHUB_TOKEN: "token" };
  const { code, stderr } = await skills(["gate", "--restart", "--head", "abc"], { cwd: repository(), env });
  expect([code, requests.length, stderr]).toEqual([2, 1, expect.stringMatching(/30 days.*Edit the pull request/s)]);
});
