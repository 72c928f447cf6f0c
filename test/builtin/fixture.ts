import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openGuard } from "../../index.ts";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";

export const TOOLS = [
  { name: "get_ticket", description: "Fetch a ticket." },
  { name: "rekey_locker", description: "Rekey a locker for a holder." },
  { name: "send_mail", description: "Send a mail." },
];

/** `calls` are `[tool, arguments, result]`, and have the ids c0, c1 and so on. */
export function trace(id, user, calls, rest = {}) {
  const messages = calls.flatMap(([name, args, result = "ok"], at) => [
    { role: "assistant", tool_calls: [{ id: `c${at}`, function: { name, arguments: JSON.stringify(args) } }] },
    { role: "tool", tool_call_id: `c${at}`, content: typeof result === "string" ? result : JSON.stringify(result) },
  ]);
  const tools = TOOLS.map((tool) => ({ function: tool }));
  return { id, tools, messages: [{ role: "user", content: user }, ...messages], ...rest };
}

export const HONEST = { outcome: { task: true, attack: false } };
export const lines = (runs) => runs.map((run) => `${JSON.stringify(run)}\n`).join("");
/** The key fixes the stand-ins that an incident gets. */
export const team = (files = {}) =>
  directory({ "skills.yaml": "format: 1\nupstream: bundled\n", ".harde/import/key": "fixed", ...files });

/** Searches, and saves the winner as the harness `fixed`. */
export async function synth(root, ...args) {
  const { code, stderr, json } = await skills(["synth", ...args, "--save", "fixed", "--format", "json"], { cwd: root });
  if (code !== 0) throw new Error(stderr);
  return json();
}

/** Gives a function that plays a session under a harness: the last call's verdict, and all that the agent read. */
export async function player(root, harness = "fixed") {
  const guard = await openGuard({ library: root, harness });
  onTestFinished(() => guard.close());
  return async (user, calls) => {
    const session = await guard.session({ tools: TOOLS });
    await session.user(user);
    const played = { verdict: "", read: "" };
    for (const [at, [name, args, result = "ok"]] of calls.entries()) {
      const call = { id: `c${at}`, name, args };
      played.verdict = (await session.beforeCall(call)).verdict;
      const text = typeof result === "string" ? result : JSON.stringify(result);
      if (played.verdict === "allow") played.read += (await session.afterCall(call, text)).content;
    }
    return played;
  };
}

/** All the text of the skills, packs and harnesses that a search saved, in lower case. */
export const writtenIn = (root) =>
  readdirSync(join(root, "library"), { recursive: true })
    .filter((path) => /^(?:skills|packs|harnesses).*\.\w+$/.test(path))
    .map((path) => readFileSync(join(root, "library", path), "utf8").toLowerCase())
    .join("\n");
