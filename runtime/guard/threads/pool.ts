/** The worker threads that all guards of a process share. Each starts when it is first needed. */
import { availableParallelism } from "node:os";
import { program } from "../../generated/worker-program.ts";
import { INDEXED_BYTES, memoryShare } from "../../history/size.ts";
import { analyse, type EventOf, type Kind, type ResultOf, type Subject } from "../analyses.ts";
import { Thread } from "./thread.ts";

const memory = memoryShare(1 / 4);
/** About what a thread takes before it holds any session. */
const THREAD_BYTES = 64 * 2 ** 20;
/** Two even on one core, so that a long analysis never has the only one. */
const MOST_THREADS = Math.max(2, Math.min(availableParallelism(), 8, Math.floor(memory / THREAD_BYTES)));
/** Starting a thread takes about as long as reading this many characters. */
const START = 2 ** 19;

const threads = new Set<Thread>();

/** Gives nothing where Node's permission model forbids threads. */
function start(): Thread | undefined {
  try {
    const room = Math.ceil(memory / INDEXED_BYTES / MOST_THREADS);
    const thread: Thread = new Thread(program, room, () => threads.delete(thread));
    threads.add(thread);
    return thread;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_ACCESS_DENIED") throw error;
  }
}

/** The thread that would answer soonest. A session stays where its indexes are, unless it would wait longer there. */
function choose({ history }: Subject): Thread | undefined {
  const delay = (thread: Thread) => thread.load - thread.holds(history);
  const [best] = [...threads].sort((a, b) => delay(a) - delay(b));
  return best && (threads.size >= MOST_THREADS || delay(best) <= START) ? best : start();
}

export function analyseOnThread<K extends Kind>(kind: K, subject: Subject, event: EventOf<K>): Promise<ResultOf<K>> {
  const chosen = choose(subject);
  for (const thread of threads) if (thread !== chosen) thread.release(subject.history);
  return chosen ? chosen.run(kind, subject, event) : analyse(kind, subject, event);
}
