import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { git } from "./git.ts";
import { freePort } from "./port.ts";

const NOBODY = 65534;
const PASSWORD = "only-for-this-test";

/** For `describe.skipIf`. It says so, since a skipped test is easy to miss. */
export function lacksGitea() {
  if (!process.env.HARDE_GITEA)
    console.warn("Skipped: tests against Gitea. Set HARDE_GITEA to the program, as .ci/run does.");
  return !process.env.HARDE_GITEA;
}

const settings = (port) => `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
LOCAL_ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2$1000$32
[api]
DEFAULT_PAGING_NUM = 2
MAX_RESPONSE_ITEMS = 2
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[log]
LEVEL = Error
`;

/** A real Gitea on loopback, with pages of two items so that paging is always tried. `owner` owns its repositories. */
export async function startGitea(logins = []) {
  const [home, port] = [mkdtempSync(join(tmpdir(), "harde-gitea-")), await freePort()];
  const [config, url] = [join(home, "app.ini"), `http://127.0.0.1:${port}`];
  writeFileSync(config, settings(port));
  // Gitea refuses to run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) for (const path of [home, config]) chownSync(path, NOBODY, NOBODY);
  const options = {
    ...user,
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, USER: "gitea", GITEA_WORK_DIR: home },
  };
  const run = (...args) =>
    execFileSync(process.env.HARDE_GITEA, ["--config", config, ...args], { ...options, stdio: "pipe" });
  run("migrate");
  run("admin", "user", "create", "--admin", "--username=owner", `--password=${PASSWORD}`, "--email=owner@example.com");
  const server = spawn(process.env.HARDE_GITEA, ["--config", config, "web"], { ...options, stdio: "ignore" });
  const exited = once(server, "exit");
  const stop = async () => {
    server.kill("SIGKILL");
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  const tokens = {};
  async function api(login, method, path, body) {
    const authorization = tokens[login] ? `token ${tokens[login]}` : `Basic ${btoa(`${login}:${PASSWORD}`)}`;
    const headers = { authorization, "content-type": "application/json" };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  }
  try {
    await vi.waitFor(() => api("owner", "GET", "/version"), { timeout: 90_000, interval: 200 });
    for (const login of ["owner", ...logins]) {
      const account = {
        username: login,
        email: `${login}@example.com`,
        password: PASSWORD,
        must_change_password: false,
      };
      if (login !== "owner") await api("owner", "POST", "/admin/users", account);
      tokens[login] = (await api(login, "POST", `/users/${login}/tokens`, { name: "test", scopes: ["all"] })).sha1;
    }
  } catch (error) {
    await stop();
    throw error;
  }

  let count = 0;
  /** Pushes a local repository's main to a new public one, its `origin`, that every login may write to. */
  async function host(root) {
    const name = `library-${++count}`;
    const path = `/repos/owner/${name}`;
    await api("owner", "POST", "/user/repos", { name, default_branch: "main" });
    for (const login of logins) await api("owner", "PUT", `${path}/collaborators/${login}`, { permission: "write" });
    const remote = `${url}/owner/${name}.git`;
    const push = (login, ...refs) =>
      git(root, "-c", `http.extraheader=Authorization: token ${tokens[login]}`, "push", "origin", ...refs);
    git(root, "remote", "add", "origin", remote);
    push("owner", "--set-upstream", "main");
    // Gitea takes note of a push in the background.
    await vi.waitUntil(async () => !(await api("owner", "GET", path)).empty, { timeout: 60_000, interval: 100 });
    return { name, path, remote, push };
  }
  const env = (login) => ({ GITHUB_API_URL: `${url}/api/v1`, GITHUB_TOKEN: tokens[login], GITHUB_RUN_ID: "" });
  return { url, api, env, host, stop };
}
