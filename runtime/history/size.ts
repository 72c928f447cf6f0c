/** How large a session is, and how much memory there is for sessions. */
import { getHeapStatistics } from "node:v8";

/** A session of up to this many characters is read on the caller's thread, in a few tens of milliseconds at most. */
export const SMALL_SESSION = 2 ** 15;
/** Copying or encoding this many characters holds a thread for under a millisecond, so longer texts go in parts. */
export const PART = 2 ** 16;
/** What an empty event costs a thread, and what an empty session takes on a worker, in characters. */
export const OVERHEAD = 1024;
/** The memory for each character of a session whose indexes have been built. */
export const INDEXED_BYTES = 16;
const EMPTY_SESSION_BYTES = 16_384;

/** Keys up to this length are mostly the names of fields, of which V8 keeps one copy. */
const SHORT_KEY = 16;

/** The length of a JSON value's strings and long keys, and a little for each other part. */
export function charactersIn(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 1;
  let sum = 1;
  for (const inner of Object.values(value)) sum += charactersIn(inner);
  if (!Array.isArray(value)) for (const key in value) if (key.length > SHORT_KEY) sum += key.length;
  return sum;
}

/** An estimate of what a session takes on the caller's thread, which indexes only its start. */
export const bytesOf = (characters: number): number =>
  EMPTY_SESSION_BYTES + 2 * characters + INDEXED_BYTES * Math.min(characters, SMALL_SESSION);

/** In bytes. Where there is none, Node reports nothing, or the largest number that the system has. */
export function containerLimit(): number {
  const limit = process.constrainedMemory();
  return limit > 0 && limit <= Number.MAX_SAFE_INTEGER ? limit : Infinity;
}

/** In bytes: a share of Node's heap limit, or of the container's memory if that is less. */
export const memoryShare = (share: number): number =>
  Math.floor(share * Math.min(getHeapStatistics().heap_size_limit, containerLimit()));

/** For the sessions that a server or an adapter holds. */
export const sessionRoom = (): number => memoryShare(0.4);
