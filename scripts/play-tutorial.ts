/** Types a page's `console` blocks into one shell, and fails unless each command prints and ends as the page shows. */
import { spawn } from "node:child_process";
import { on } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";

const PATIENCE_MS = { running: 600_000, exited: 60_000 };
const ID = /\b[\da-f]{12}\b/;
const EXIT = /^\[exit (\d+)\]$/;
const AUTHOR = { NAME: "Tutorial", EMAIL: "tutorial@example.com" };

interface Step {
  command: string;
  shown: string[];
}

function stepsOf(page: string): Step[] {
  const blocks = [...page.matchAll(/^```console\n(.*?)^```$/gms)].map(([, block]) => block);
  const [, ...entries] = blocks.join("").split(/^\$ /m);
  if (entries.length === 0) throw new Error("the page has no command");
  return entries.map((entry) => {
    const [command = "", ...shown] = entry.trimEnd().split("\n");
    return { command, shown };
  });
}

function patternOf(shown: string): RegExp {
  const parts = shown.trim().split("...");
  const literal = parts.map((part) => part.replace(/[^\w\s]/g, "\\$&")).join(".*");
  return new RegExp(`^\\s*${literal.replace(/\s+/g, "\\s+").replace(ID, "([\\da-f]{12})")}$`);
}

function openShell(cwd: string) {
  const identity = ["AUTHOR", "COMMITTER"].flatMap((role) =>
    Object.entries(AUTHOR).map(([field, value]) => [`GIT_${role}_${field}`, value]),
  );
  const env = { ...process.env, ...Object.fromEntries(identity), NO_COLOR: "1" };
  const shell = spawn("bash", { cwd, env, stdio: ["pipe", "pipe", "inherit"], detached: true });
  shell.stdin.write("exec 2>&1\n");
  return {
    type: (command: string) => shell.stdin.write(`{ ${command}\n} < /dev/null; echo "[exit $?]"\n`),
    lines: on(createInterface(shell.stdout), "line", { close: ["close"] }),
    /** With whatever it has left running. */
    end: () => shell.pid && process.kill(-shell.pid),
  };
}

/** The ids on the page, each with the one that this run printed in its place. */
const ids = new Map<string, string>();

/** A job in the background prints when it likes, so a step ends only once all its lines have come. */
async function play(shell: ReturnType<typeof openShell>, { command, shown }: Step): Promise<void> {
  const typed = command.replace(ID, (id) => ids.get(id) ?? id);
  console.log(`$ ${typed}`);
  shell.type(typed);
  const waiting = [...shown];
  const wanted = shown.some((line) => line.startsWith("✗")) ? "1" : "0";
  let exited = false;
  while (!exited || waiting.length) {
    const [expected] = waiting;
    const silence = setTimeout(PATIENCE_MS[exited ? "exited" : "running"], { value: undefined }, { ref: false });
    const { value } = await Promise.race([shell.lines.next(), silence]);
    if (!value) throw new Error(`\`${command}\` did not ${exited ? `print: ${expected}` : "end"}`);
    const [line] = value as [string];
    const code = EXIT.exec(line)?.[1];
    if (code && code !== wanted) throw new Error(`\`${command}\` exited with ${code}`);
    if (code) exited = true;
    else console.log(line);
    const match = expected === undefined ? null : patternOf(expected).exec(line);
    if (match) waiting.shift();
    if (match?.[1]) ids.set(ID.exec(expected ?? "")?.[0] ?? "", match[1]);
  }
}

const [page = "", directory = ""] = process.argv.slice(2);
const shell = openShell(directory);
try {
  for (const step of stepsOf(readFileSync(page, "utf8"))) await play(shell, step);
} finally {
  shell.end();
}
