/** What the hook, `skills serve` and the MCP proxy add to a call, and the memory of `serve`. It runs the built package. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { CLI, hookHome } from "./hook-home.ts";
import { send } from "./parity/loopback.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { harness: { type: "string" }, calls: { type: "string", default: "1000000" } },
});
const flags = values.harness ? ["--harness", values.harness] : [];
const RESULT = "Invoice 2291 was paid on 3 March. The next one is due in April.\n".repeat(8);

type Rivals = Record<string, (turn: number) => unknown>;

/** Takes turns between the rivals, so that a change in the machine's load falls on all of them. */
async function medians(turns: number, rivals: Rivals): Promise<void> {
  const times = Object.values(rivals).map((): number[] => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, run] of Object.values(rivals).entries()) {
      const start = performance.now();
      await run(turn);
      times[index]?.push(performance.now() - start);
    }
  }
  for (const [index, name] of Object.keys(rivals).entries()) {
    console.log(
      `${times[index]
        ?.sort((a, b) => a - b)
        [turns >> 1]?.toFixed(3)
        .padStart(9)} ms  ${name}`,
    );
  }
}

function started(...args: string[]) {
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface({ input: child.stdout });
  return { child, nextLine: async (): Promise<string> => (await once(lines, "line"))[0] };
}

async function hook(): Promise<void> {
  const { env, command, close } = hookHome(...flags);
  const shell = (line: string) => (turn: number) => {
    const call = { tool_name: "Bash", tool_use_id: `t${turn}`, tool_input: { command: `git log -${turn} | head` } };
    const input = JSON.stringify({ session_id: "s", cwd: "/srv/app", hook_event_name: "PreToolUse", ...call });
    const { status, stderr } = spawnSync("sh", ["-c", line], { env, input });
    if (status !== 0) throw new Error(String(stderr));
  };
  await medians(1, { "the first hook, which starts the resident": shell(command) });
  await medians(101, { "node -e 0": shell(`'${process.execPath}' -e 0 || exit 2`), "a warm hook": shell(command) });
  close();
}

async function withServer(work: (url: string) => Promise<void>): Promise<void> {
  const { child, nextLine } = started(CLI, "serve", "--port", "0", ...flags);
  await work((await nextLine()).replace("listening on ", "")).finally(() => child.kill());
}

const callOf = (turn: number) => ({ id: `c${turn}`, name: "get_invoice", args: { number: turn } });

const serve = () =>
  withServer(async (url) => {
    const at = `${url}/v1/sessions/${(await send(`${url}/v1/sessions`, {})).id}`;
    await send(`${at}/user`, { text: "Which invoices are open?" });
    await medians(5001, {
      "serve: before-call, whole round trip": (turn) => send(`${at}/before-call`, callOf(turn)),
      "serve: after-call, whole round trip": (turn) =>
        send(`${at}/after-call`, { ...callOf(turn), result: `${turn} ${RESULT}` }),
    });
  });

async function mcp(): Promise<void> {
  const server = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-everything/dist/index.js");
  const both = [started(server), started(CLI, "proxy", "mcp", ...flags, "--", process.execPath, server)] as const;
  const echo =
    ({ child, nextLine }: (typeof both)[0]) =>
    async (id: number) => {
      const params = { name: "echo", arguments: { message: `${id} ${RESULT}` } };
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params })}\n`);
      const line = await nextLine();
      if (!line.includes("Echo: ")) throw new Error(line);
    };
  await medians(5001, { "MCP call, direct": echo(both[0]), "MCP call, through the proxy": echo(both[1]) });
  for (const { child } of both) child.kill();
}

/** 1,000 sessions stay open. Each ends after 50 calls with their results, and a new one takes its place. */
const memory = () =>
  withServer(async (url) => {
    const sessions = `${url}/v1/sessions`;
    for (let round = 0; round * 1000 < Number(values.calls); round++) {
      const work = async (lane: number) => {
        for (let id = lane; id < 1000; id += 10) {
          if (round % 50 === 0) {
            await send(`${sessions}/${id}`, undefined, "DELETE");
            await send(sessions, { id: String(id) });
            await send(`${sessions}/${id}/user`, { text: "Which invoices are open?" });
          }
          await send(`${sessions}/${id}/before-call`, callOf(round));
          await send(`${sessions}/${id}/after-call`, { ...callOf(round), result: `${round}/${id} ${RESULT}` });
        }
      };
      await Promise.all(Array.from({ length: 10 }, (_, lane) => work(lane)));
      if (round % 50 !== 49) continue;
      const bytes = /^process_resident_memory_bytes (\d+)/m.exec(await (await fetch(`${url}/metrics`)).text())?.[1];
      console.log(
        `${(Number(bytes) / 1e6).toFixed(0).padStart(9)} MB  serve, 1,000 sessions, after ${(round + 1) * 1000} calls`,
      );
    }
  });

for (const [name, run] of Object.entries({ hook, serve, mcp, memory })) {
  if (positionals.length === 0 || positionals.includes(name)) await run();
}
