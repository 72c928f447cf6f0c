/** Sessions that several processes share: each is a list of entries in Valkey or Redis, with a lock for its turn. */
import { hash } from "node:crypto";
import { Redis } from "ioredis";
import { Mutex } from "redis-semaphore";
import { HardeError, messageOf, usage } from "../../errors.ts";
import type { Entry, SessionStore } from "../../guard/types.ts";
import { jsonChunks, readJson } from "../../json-parts.ts";

/** A process that dies holds its session until `lockTimeout`. In milliseconds. */
const LEASE = { lockTimeout: 10_000, refreshInterval: 3000, acquireTimeout: 60_000, retryInterval: 5 };

/** Appends only to the history that the event was judged by, so that a lost lock cannot let two calls pass as one. */
const APPEND = `
if ARGV[1] ~= "" and redis.call("LLEN", KEYS[1]) ~= tonumber(ARGV[1]) then
  return redis.error_reply("another process has changed it")
end
for at = 2, #ARGV do redis.call("RPUSH", KEYS[1], ARGV[at]) end`;

/** A refresh runs on a timer, where an error would end the process. It loses the lock instead. */
class Lease extends Mutex {
  protected override _refresh(): Promise<boolean> {
    return super._refresh().catch(() => false);
  }
}

const keyOf = (id: string) => `harde:session:${hash("sha256", id)}`;

function unreadable(error: unknown): never {
  throw new HardeError({ code: "store-failed", message: `the session could not be read: ${messageOf(error)}` });
}

async function connect(url: string): Promise<Redis> {
  if (!URL.canParse(url)) throw usage("the store's address is not valid", "Write it as redis://HOST:PORT.");
  // While the server is away a request fails at once, and nothing is written twice.
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    commandTimeout: LEASE.lockTimeout,
  });
  let cause: unknown;
  redis.on("error", (error) => {
    cause = error;
  });
  await redis.connect().catch(() => {
    redis.disconnect();
    // The whole address may hold a password.
    const message = `cannot reach the store at ${new URL(url).host}: ${messageOf(cause)}`;
    throw new HardeError({ code: "store-failed", message, fix: "Start Valkey or Redis there." });
  });
  return redis;
}

export async function valkeyStore(url: string): Promise<SessionStore & { close(): void }> {
  const redis = await connect(url);
  /** For each session whose turn this process has: how many entries the event has seen. */
  const seen = new Map<string, number>();

  async function read(id: string, from: number): Promise<Entry[]> {
    const key = keyOf(id);
    const [length, lines] = await Promise.all([redis.llen(key), redis.lrangeBuffer(key, from, -1)]);
    if (length < from) throw new Error("the store has lost some of its entries");
    const entries: Entry[] = [];
    for (const line of lines) entries.push((await readJson([line])) as Entry);
    return entries;
  }

  return {
    load: (id) => read(id, 0).catch(unreadable),
    async append(id, entries) {
      const length = seen.get(id);
      const lines = await Promise.all(entries.map(async (entry) => Buffer.concat(await jsonChunks(entry))));
      await redis.eval(APPEND, 1, keyOf(id), length ?? "", ...lines);
      if (length !== undefined) seen.set(id, length + entries.length);
    },
    async exclusively(id, known, event) {
      const lease = new Lease(redis, keyOf(id), { ...LEASE, onLockLost() {} });
      await lease.acquire().catch(unreadable);
      try {
        const news = await read(id, known).catch(unreadable);
        if (seen.has(id)) unreadable("an earlier event has lost its lock, and is still running");
        seen.set(id, known + news.length);
        return await event(news).finally(() => seen.delete(id));
      } finally {
        // A lock that cannot be released runs out.
        await lease.release().catch(() => {});
      }
    },
    close: () => redis.disconnect(),
  };
}
