import { once } from "node:events";
import { rmSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { createServer, type Server, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { writeInPlace } from "../../files/write.ts";
import { jsonChunks } from "../../json-parts.ts";
import { deleteOldJournals } from "./journals.ts";
import { enterHookHome, reach, readChunks, socketName } from "./relay.ts";
import type { Responder } from "./responder.ts";

const DAY_MS = 86_400_000;

const isAnswered = async (name: string) => Boolean((await reach(name))?.destroy());

/** Parallel hooks each start a resident. The lock lets one clear a dead socket without another losing a live one. */
async function claim(server: Server, name: string): Promise<boolean> {
  const retries = { retries: 200, minTimeout: 50, maxTimeout: 50 };
  const release = await lock(name, { realpath: false, stale: 5000, retries });
  try {
    if (await isAnswered(name)) return false;
    await rm(name, { force: true });
    writeInPlace(`${name}.pid`, String(process.pid));
    await once(server.listen(name), "listening");
    return true;
  } finally {
    await release();
  }
}

/** A hook sends a line of arguments, and then its event. It gets a line to print, and then whether anything failed. */
async function answer(socket: Socket, { respond }: Responder): Promise<void> {
  const chunks = await readChunks(socket);
  const head = Buffer.concat(chunks.splice(0, chunks.findIndex((chunk) => chunk.includes("\n")) + 1));
  const split = head.indexOf("\n");
  const args = JSON.parse(head.toString("utf8", 0, split));
  const { output, failed } = await respond(args, [head.subarray(split + 1), ...chunks]);
  for (const chunk of output ? await jsonChunks(output) : []) socket.write(chunk);
  socket.end(`\n${JSON.stringify({ failed })}`);
}

/** Answers this user's hooks until it has been idle for a while or is told to stop. */
export async function reside(responder: Responder, idleMs: number, stopped: Promise<unknown>): Promise<void> {
  process.umask(0o077);
  enterHookHome();
  await deleteOldJournals();
  setInterval(() => deleteOldJournals().catch(() => {}), DAY_MS).unref();
  let busy = 0;
  const idle = setTimeout(() => (busy ? idle.refresh() : leave()), idleMs).unref();
  const server = createServer({ allowHalfOpen: true }, async (socket) => {
    busy += 1;
    await answer(socket, responder).catch(() => socket.destroy());
    busy -= 1;
    idle.refresh();
  });
  const name = socketName(process.argv[1] ?? "");
  if (!(await claim(server, name))) return;
  idle.refresh();
  // The id goes first: once the socket is gone, a successor may write its own.
  function leave(): void {
    if (!server.listening) return;
    rmSync(`${name}.pid`, { force: true });
    server.close();
  }
  void stopped.then(leave);
  await once(server, "close");
  await responder.close();
}

/** Ends every resident of this user, also one that hangs, and gives their process ids. The journals stay. */
export async function stopResidents(): Promise<number[]> {
  enterHookHome();
  const stopped: number[] = [];
  for (const name of (await readdir(".")).filter((file) => file.endsWith(".sock"))) {
    // A socket that accepts proves that the id is still its owner's, and not a later process's.
    if (!(await isAnswered(name))) continue;
    const pid = Number(await readFile(`${name}.pid`, "utf8"));
    process.kill(pid, "SIGTERM");
    for (let tries = 0; await isAnswered(name); tries += 1) {
      if (tries === 40) process.kill(pid, "SIGKILL");
      if (tries > 80) break;
      await sleep(50);
    }
    stopped.push(pid);
  }
  return stopped;
}
