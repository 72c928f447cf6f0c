/**
 * A client starts one proxy for each of its servers, and its agent carries text from any of them to any other. So each
 * proxy writes down what it lets in, and reads what the others have written before it judges a call.
 */

import { hash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HardeError, messageOf } from "../../errors.ts";
import { writeInPlace } from "../../files/write.ts";
import { LIMITS } from "../../guard/limits.ts";
import type { Session } from "../../guard/types.ts";
import { followLines } from "../json-lines.ts";
import { field } from "./protocol.ts";

const APPEND = { flag: "a", mode: 0o600 };
/** Of one proxy's file. Every other proxy of the client holds as much in memory. */
const MOST_BYTES = 256 * 2 ** 20;

/** Directories are named after a client's process, and the files in them after a proxy's. */
function isRunning(name: string): boolean {
  try {
    return process.kill(Number.parseInt(name, 10), 0);
  } catch (error) {
    return field(error, "code") === "EPERM";
  }
}

/** Makes this proxy's file, and deletes what clients that have ended left behind. */
function enter(): { directory: string; own: string } {
  const uid = process.getuid?.();
  const root = join(tmpdir(), `harde-mcp-${uid ?? "user"}`);
  try {
    mkdirSync(root, { recursive: true, mode: 0o700 });
    const stats = lstatSync(root);
    if (uid !== undefined && (stats.uid !== uid || stats.mode & 0o077)) throw new Error("it is open to other users");
    for (const name of readdirSync(root))
      if (!isRunning(name)) rmSync(join(root, name), { recursive: true, force: true });
    const [directory, own] = [join(root, String(process.ppid)), `${process.pid}-${Date.now()}.jsonl`];
    mkdirSync(directory, { recursive: true });
    writeInPlace(join(directory, own), "", APPEND);
    return { directory, own };
  } catch (error) {
    const message = `the proxies of one client cannot share what they read: ${messageOf(error)}`;
    throw new HardeError({ code: "cannot-share", file: root, message, fix: "Set TMPDIR, or give --isolated." });
  }
}

export interface Sharing {
  session: Session;
  /** Call this when the client has hung up. After a crash the files stay, for the proxy that the client starts next. */
  leave(): void;
}

export function shareWithSiblings(session: Session, mostBytes = MOST_BYTES): Sharing {
  const { directory, own } = enter();
  const followed = new Map<string, ReturnType<typeof followLines>>();
  let queue: Promise<unknown> = Promise.resolve();

  /** The last proxy to leave may have deleted the directory just as this one came. */
  function write(text: string): void {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    writeInPlace(join(directory, own), text, APPEND);
  }

  const told = new Set<string>();
  let bytes = 0;
  function tell(source: string, text: string): void {
    // The session withholds a text of this size, so the agent never reads it.
    if (Buffer.byteLength(text) > LIMITS.bytes) return;
    const line = `${JSON.stringify({ source, text })}\n`;
    const [key, size] = [hash("sha256", line), Buffer.byteLength(line)];
    if (told.has(key)) return;
    if (bytes + size > mostBytes) {
      const message = `this proxy has shared ${Math.round(mostBytes / 2 ** 20)} MiB of text with the client's others, which is the limit`;
      throw new HardeError({ code: "over-limit", message, fix: "Restart the client, or give --isolated." });
    }
    write(line);
    told.add(key);
    bytes += size;
  }

  async function catchUp(): Promise<void> {
    write("");
    for (const name of readdirSync(directory).filter((file) => file !== own)) {
      const news = followed.get(name) ?? followLines(join(directory, name));
      followed.set(name, news);
      for await (const { row, text } of news()) {
        await session.input(String(field(row, "text") ?? text()), { source: String(field(row, "source") ?? "mcp") });
      }
    }
  }

  return {
    session: {
      ...session,
      async afterCall(call, text) {
        tell(call.name, text);
        return session.afterCall(call, text);
      },
      async input(text, options) {
        tell(options?.source ?? "input", text);
        return session.input(text, options);
      },
      async beforeCall(call) {
        queue = queue.then(catchUp, catchUp);
        await queue;
        return session.beforeCall(call);
      },
    },
    leave() {
      write("");
      // Proxies that leave together each see the other's mark, though its process is still running.
      writeInPlace(join(directory, `${process.pid}.left`), "", APPEND);
      const names = readdirSync(directory);
      const stays = (name: string) => isRunning(name) && !names.includes(`${Number.parseInt(name, 10)}.left`);
      if (!names.some(stays)) rmSync(directory, { recursive: true, force: true });
    },
  };
}
