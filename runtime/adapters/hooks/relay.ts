// This runs before and after every tool call. What only a cold start or a failure needs is imported there.
import { mkdirSync, statSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { homedir } from "node:os";
import type { Readable } from "node:stream";
import type { Reply } from "./types.ts";

export const DEADLINE_SECONDS = 30;
const MAX_BYTES = 64 * 2 ** 20;

export const hookHome = (): string => `${homedir()}/.harde/hooks`;

/** Named after this installation, so that an upgrade is never answered by the old code. */
export const socketName = (resident: string): string => `${Math.floor(statSync(resident).ctimeMs).toString(36)}.sock`;

/** A socket's path holds about 100 bytes, so we work from its directory and name it alone. */
export function enterHookHome(): void {
  const home = hookHome();
  mkdirSync(home, { recursive: true, mode: 0o700 });
  process.chdir(home);
  const { uid, mode } = statSync(".");
  if (uid !== process.getuid?.() || mode & 0o077) {
    throw new Error(`${home} must belong to you and be closed to others (chmod 700)`);
  }
}

const textOf = (chunks: Buffer[]) => new TextDecoder().decode(Buffer.concat(chunks));

/** If it fails, `chunks` holds what had arrived. */
export const readChunks = (stream: Readable, chunks: Buffer[] = []): Promise<Buffer[]> =>
  new Promise((resolve, reject) => {
    let size = 0;
    stream.on("error", reject).on("end", () => resolve(chunks));
    stream.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > MAX_BYTES) stream.destroy(new Error("the event is over the limit of 64 MiB"));
      else chunks.push(chunk);
    });
  });

const readAll = (stream: Readable, chunks?: Buffer[]) => readChunks(stream, chunks).then(textOf);

export const reach = (name: string): Promise<Socket | undefined> =>
  new Promise((resolve) => {
    const socket = connect(name, () => resolve(socket)).on("error", () => resolve(undefined));
  });

async function startResident(resident: string, name: string): Promise<Socket> {
  const { spawn } = await import("node:child_process");
  const { setTimeout: sleep } = await import("node:timers/promises");
  const child = spawn(process.execPath, [resident], { detached: true, stdio: ["ignore", "ignore", "pipe"] });
  let failure: string | undefined;
  const complaint = readAll(child.stderr);
  child.on("error", ({ message }) => (failure = message));
  // It exits with 0 when a parallel hook has started another.
  child.on("close", async (code) => (failure = code === 0 ? undefined : (await complaint).trim()));
  while (failure === undefined) {
    await sleep(5);
    const socket = await reach(name);
    if (socket) return socket;
  }
  throw new Error(`the resident process did not start. ${failure}`);
}

async function ask(resident: string, args: string[], input: string): Promise<Reply> {
  enterHookHome();
  const name = socketName(resident);
  const deliver = async () => {
    const socket = (await reach(name)) ?? (await startResident(resident, name));
    return readAll(socket.end(`${JSON.stringify(args)}\n${input}`));
  };
  // A resident that was leaving as we connected never read the event, so one more try is due.
  const text = (await deliver().catch((error) => (error.syscall ? "" : Promise.reject(error)))) || (await deliver());
  const split = text.indexOf("\n");
  if (split < 0) throw new Error("the resident process ended without answering");
  const { failed } = JSON.parse(text.slice(split));
  if (failed !== undefined) throw new Error(failed);
  return { code: 0, stdout: text.slice(0, split) || undefined };
}

/**
 * Passes the event on stdin to the resident process, whose program is the file `resident`, prints the answer and exits.
 * `args` are the client's name, the deadline in seconds and the guard's flags.
 */
export async function relay(resident: string, [client = "", seconds, ...flags]: string[]): Promise<void> {
  const received: Buffer[] = [];
  // A client lets the call through when its own timeout passes, so ours comes first.
  const deadline = new Promise<never>((_resolve, reject) => {
    setTimeout(() => reject(new Error(`there was no verdict within ${seconds} s`)), Number(seconds) * 1000);
  });
  const exchange = async () => {
    const input = await readAll(process.stdin, received);
    if (client === "gemini" && /"hook_event_name"\s*:\s*"BeforeAgent"/.test(input)) {
      (await import("./editor-mode.ts")).refuseEditorMode();
    }
    return ask(resident, [client, ...flags], input);
  };
  const { code, stdout, stderr } = await Promise.race([exchange(), deadline]).catch(async (error) => {
    const { failureReply } = await import("./failure.ts");
    return failureReply([client, ...flags], textOf(received), error.message);
  });
  const text = stdout ?? stderr;
  if (text) await new Promise((resolve) => (stdout ? process.stdout : process.stderr).write(text, resolve));
  process.exit(code);
}
