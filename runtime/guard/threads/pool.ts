/** The worker threads that all guards of a process share. Each starts when it is first needed. */
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { program } from "../../generated/worker-program.ts";
import { History } from "../../history/history.ts";
import { containerLimit, INDEXED_BYTES, memoryShare, SMALL_SESSION } from "../../history/size.ts";
import { analyse, type EventOf, type Kind, type ResultOf, type Subject } from "../analyses.ts";
import { Thread } from "./thread.ts";

/** Sessions of about one size, and their threads. No other session runs there, so none waits for a far larger one. */
interface Lane {
  /** In characters. */
  upTo: number;
  /** Another thread starts when a job would otherwise wait for this much work. */
  patience: number;
  most: number;
  threads: Set<Thread>;
}

const containerMemory = containerLimit();
/** For the threads of one lane. */
const memory = memoryShare(1 / 8);
/** About what a thread takes before it holds any session. */
const THREAD_BYTES = 64 * 2 ** 20;

function lane(upTo: number, patience: number, cores: number): Lane {
  const most = Math.max(1, Math.min(cores, 8, Math.floor(memory / THREAD_BYTES)));
  return { upTo, patience, most, threads: new Set() };
}

const LANES = [
  // These come only from a caller's thread that is busy itself.
  lane(SMALL_SESSION, SMALL_SESSION, availableParallelism() - 1),
  // Starting a thread takes about as long as reading half a million characters.
  lane(2 ** 20, 2 ** 19, availableParallelism()),
  lane(Infinity, 2 ** 19, availableParallelism()),
];

const allThreads = () => LANES.flatMap(({ threads }) => [...threads]);

/** More than the threads can take between two looks at the memory. */
const HEADROOM = 48 * 2 ** 20;
const WATCH_MS = 10;
let isWatching = false;

/** Node ends a thread that fills its heap, but a container that is full ends the process. So the heaviest thread goes first. */
async function watchMemory(limit: number): Promise<void> {
  isWatching = true;
  while (allThreads().some(({ load }) => load > 0)) {
    const [heaviest] = allThreads().sort((a, b) => b.weight - a.weight);
    if (process.memoryUsage.rss() > limit - HEADROOM) await heaviest?.end("the process is running out of memory");
    await sleep(WATCH_MS, undefined, { ref: false });
  }
  isWatching = false;
}

/** Gives nothing where Node's permission model forbids threads. */
function start({ threads, most }: Lane): Thread | undefined {
  try {
    const room = Math.ceil(memory / INDEXED_BYTES / most);
    const thread: Thread = new Thread(program, room, () => threads.delete(thread));
    threads.add(thread);
    return thread;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_ACCESS_DENIED") throw error;
  }
}

/** The thread that would answer soonest. A session stays where its indexes are, unless it would wait longer there. */
function choose(lane: Lane, { history }: Subject): Thread | undefined {
  const delay = (thread: Thread) => thread.load - thread.holds(history);
  const [best] = [...lane.threads].sort((a, b) => delay(a) - delay(b));
  return best && (lane.threads.size >= lane.most || delay(best) <= lane.patience) ? best : start(lane);
}

const SAMPLE = "Please send the report to the office by noon.";
const warm = new WeakMap<Thread, boolean>();

/** If it is not, it gets a text to read, which has it load the sandbox, the skills and their weights. */
function isWarm(thread: Thread, { plan }: Subject): boolean {
  if (warm.has(thread)) return warm.get(thread) === true;
  warm.set(thread, false);
  const size = SAMPLE.length;
  const text = { source: "input" as const, trusted: false, length: size, text: SAMPLE };
  const subject = { plan, history: new History(), model: undefined };
  const ready = () => warm.set(thread, true);
  thread.run("text", subject, { text, size, call: undefined, agent: undefined }).then(ready, ready);
  return false;
}

export function analyseOnThread<K extends Kind>(kind: K, subject: Subject, event: EventOf<K>): Promise<ResultOf<K>> {
  const size = subject.history.characters + event.size;
  const chosen = choose(LANES.find(({ upTo }) => size <= upTo) as Lane, subject);
  // A short event need not wait for a thread that is still starting, while its session is little over the bound.
  const canStay = event.size <= SMALL_SESSION / 8 && size <= 2 * SMALL_SESSION && !chosen?.holds(subject.history);
  if (!chosen || (canStay && !isWarm(chosen, subject))) return analyse(kind, subject, event);
  for (const thread of allThreads()) if (thread !== chosen) thread.release(subject.history);
  const result = chosen.run(kind, subject, event);
  if (!isWatching && containerMemory < Infinity) void watchMemory(containerMemory);
  return result;
}
