import { createPrivateKey, sign } from "node:crypto";
import { createEmulator } from "emulate";
import { onTestFinished } from "vitest";
import { openGitHub } from "../../forge/github.ts";
import { freePort } from "./port.ts";

const encode = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

function appToken(key) {
  const now = Math.floor(Date.now() / 1000);
  const claims = `${encode({ alg: "RS256", typ: "JWT" })}.${encode({ iss: "1", iat: now, exp: now + 300 })}`;
  return `${claims}.${sign("sha256", Buffer.from(claims), createPrivateKey(key)).toString("base64url")}`;
}

/**
 * GitHub's shapes on loopback, for the current test: the repository `org/library`, which each login may write to with
 * its own name as the token. With `app`, the login `app` is an App's installation. It takes no pushes.
 */
export async function startEmulate(logins = ["owner"], { app = false } = {}) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const permissions = { contents: "write", pull_requests: "write", issues: "write" };
  const installations = [{ installation_id: 1, account: "org" }];
  const github = {
    users: logins.map((login) => ({ login })),
    orgs: [{ login: "org", members: logins.map((login) => ({ login, role: "admin" })) }],
    repos: [{ owner: "org", name: "library", auto_init: true }],
    apps: app ? [{ app_id: 1, slug: "app", name: "App", permissions, installations }] : [],
  };
  const seed = { tokens: Object.fromEntries(logins.map((login) => [login, { login }])), github };
  const emulator = await createEmulator({ service: "github", port, hostname: "127.0.0.1", baseUrl: url, seed });
  onTestFinished(() => emulator.close());

  const tokens = {};
  async function api(login, method, path, body) {
    const headers = { authorization: `Bearer ${tokens[login] ?? login}`, "content-type": "application/json" };
    const response = await fetch(`${url}${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  }
  if (app) {
    tokens.app = (
      await api(appToken(emulator.generatedSecrets[0].value), "POST", "/app/installations/1/access_tokens", {})
    ).token;
  }
  const env = (login) => ({
    GITHUB_API_URL: url,
    GITHUB_SERVER_URL: url,
    GITHUB_REPOSITORY: "org/library",
    GITHUB_TOKEN: tokens[login] ?? login,
  });
  return { url, path: "/repos/org/library", api, env, client: (login) => openGitHub({ env: env(login) }) };
}
