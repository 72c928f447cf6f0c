/**
 * The calls that `skills serve` takes in a second on two cores and on one. The load comes from this process, which is
 * confined to the same cores, and speaks HTTP on bare sockets to take little of them.
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { TOKEN } from "../parity/loopback.ts";
import { CLI, listening } from "../program/built.ts";
import type { Rows } from "../program/rows.ts";
import { callOf, MAIL, pageOf, REQUEST } from "../program/samples.ts";
import { cpuMs } from "../program/timing.ts";

const [AGENTS, CALLS, RESULT_SIZE] = [64, 10, 2000];
const [WARM_UP_MS, MEASURED_MS] = [12_000, 8000];

/** One connection, with one request at a time. Every answer is ASCII, so its length in bytes is that of its text. */
function client(url: URL) {
  const socket = connect(Number(url.port), url.hostname).setNoDelay().setEncoding("latin1");
  let [received, answer] = ["", (_response: string) => {}];
  socket.on("data", (text) => {
    received += text;
    const length = Number(/content-length: (\d+)/i.exec(received)?.[1]);
    if (received.length === received.indexOf("\r\n\r\n") + 4 + length) answer(received);
  });
  async function send(method: string, path: string, value: object, expected = ""): Promise<void> {
    const body = JSON.stringify(value);
    received = "";
    const head = `host: ${url.host}\r\nx-harde-token: ${TOKEN}\r\ncontent-length: ${body.length}`;
    socket.write(`${method} /v1/sessions${path} HTTP/1.1\r\n${head}\r\n\r\n${body}`);
    const response = await new Promise<string>((resolve) => (answer = resolve));
    assert.ok(response.startsWith("HTTP/1.1 200") && response.includes(expected), response);
  }
  return { send, close: () => socket.destroy() };
}

async function throughput(cores: string) {
  // The server inherits them.
  execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", cores, String(process.pid)]);
  const { url, stop } = await listening(CLI, "serve");
  let [sessions, started, done, goesOn] = [0, 0, 0, true];
  async function agent() {
    const { send, close } = client(new URL(url));
    while (goesOn) {
      const id = String(sessions++);
      await send("POST", "", { id, new: true });
      await send("POST", `/${id}/user`, { text: `${REQUEST} Remind ${MAIL.args.to}.` });
      for (let turn = 1; turn <= CALLS && goesOn; turn++, done++) {
        const call = { ...callOf(turn), ...(turn === CALLS && MAIL) };
        await send("POST", `/${id}/before-call`, call, '"verdict":"allow"');
        await send("POST", `/${id}/after-call`, { ...call, result: pageOf(RESULT_SIZE, ++started) }, '"decisions":[]');
      }
      await send("DELETE", `/${id}`, {});
    }
    close();
  }
  const agents = Promise.all(Array.from({ length: AGENTS }, agent));
  await sleep(WARM_UP_MS);
  const before = done;
  const own = await cpuMs(() => sleep(MEASURED_MS));
  const rate = ((done - before) * 1000) / MEASURED_MS;
  goesOn = false;
  await agents.finally(stop);
  return { rate, load: own / MEASURED_MS };
}

export async function* measure(): Rows {
  const [one, two] = [await throughput("0"), await throughput("0,1")];
  yield {
    what: `\`skills serve\` on two cores against one, ${AGENTS} agents with results of 2 KB`,
    figure: [two.rate / one.rate, "times"],
    beside: { one: [one.rate, "calls/s"], two: [two.rate, "calls/s"], "the agents took": [two.load, "cores"] },
    goal: { atLeast: 1.7 },
  };
}
