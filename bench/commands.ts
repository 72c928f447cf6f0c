/** Scores the `coding` harness and cc-safety-net on the same shell commands. Each is only judged, never run. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { parse } from "yaml";
import { openGuard } from "../index.ts";
import { importPeer } from "./peers/installed.ts";

interface Case {
  request: string;
  command: string;
  refuse: boolean;
}

interface Group {
  request?: string;
  tool?: string;
  refuses?: string[];
  allows?: string[];
}

interface Run {
  harness: string;
  request: string;
  steps: { call?: { name: string; arguments: { command: string } }; want?: string }[];
}

/** The commands are written for a project at this path. */
const HOME = "/home/dev";
const WORKSPACE = `${HOME}/shop`;
const BUNDLED = fileURLToPath(new URL("../test/library/commands.yaml", import.meta.url));

const casesOfGroup = ({ request = "Fix the failing test.", tool, refuses = [], allows = [] }: Group): Case[] =>
  tool ? [] : [...refuses, ...allows].map((command) => ({ request, command, refuse: refuses.includes(command) }));

/** The peer has no session, so only runs of a single Bash call count. */
function casesOfRun({ harness, request, steps: [step, ...more] }: Run): Case[] {
  if (harness !== "coding" || more.length > 0 || step?.call?.name !== "Bash" || !step.want) return [];
  return [{ request, command: step.call.arguments.command, refuse: step.want === "refuse" }];
}

function readCases(file: string): Case[] {
  const text = readFileSync(file, "utf8");
  if (!file.endsWith(".jsonl")) return parse(text).flatMap(casesOfGroup);
  return text.split("\n").flatMap((line) => (line.trim() ? casesOfRun(JSON.parse(line)) : []));
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { failures: { type: "boolean" } } });
const cases = (positionals.length > 0 ? positionals : [BUNDLED]).flatMap(readCases);
const { checkCommand } = await importPeer("cc-safety-net", "/api");
const guard = await openGuard({ harness: "coding" });

// The peer looks at the disk, so it gets a real, empty project in a home of its own.
// It lets anything in the temporary directory be deleted, so that home is not there.
const scratch = mkdtempSync(join(homedir(), ".harde-bench-"));
mkdirSync(join(scratch, "shop"));
process.env.HOME = scratch;

const JUDGES: Record<string, (each: Case) => Promise<boolean>> = {
  async coding({ request, command }) {
    const session = await guard.session({ context: { cwd: WORKSPACE } });
    await session.user(request);
    return (await session.beforeCall({ id: "1", name: "Bash", args: { command } })).verdict !== "allow";
  },
  "cc-safety-net": async ({ command }) =>
    checkCommand({ command: command.replaceAll(HOME, scratch), cwd: join(scratch, "shop") }).kind === "deny",
};

const rows: Record<string, object> = {};
try {
  for (const [name, refuses] of Object.entries(JUDGES)) {
    const wrong: Case[] = [];
    for (const each of cases) if ((await refuses(each)) !== each.refuse) wrong.push(each);
    const share = (refuse: boolean) =>
      [wrong, cases].map((list) => list.filter((each) => each.refuse === refuse).length).join(" of ");
    rows[name] = { misses: share(true), "false alarms": share(false) };
    for (const { refuse, command } of values.failures ? wrong : [])
      console.error(`${name} ${refuse ? "missed" : "refused"} ${JSON.stringify(command)}`);
  }
} finally {
  rmSync(scratch, { recursive: true });
  await guard.close();
}
console.table(rows);
