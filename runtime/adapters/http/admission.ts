import type { ServerResponse } from "node:http";
import { memoryShare } from "../../history/size.ts";
import { refusal } from "./refusal.ts";

/** A body this small is never turned away, so that other sessions' calls go on beside large results. */
const SMALL_BODY = 2 ** 15;

/** Room for a 16 MiB result and its call, escaped as JSON, where there is the memory for that. */
const MAX_BODY = Math.min(64 * 2 ** 20, memoryShare(1 / 16));

/** Throws unless the request's body may have this many bytes. It is asked again as the body grows. */
export type Admit = (bytes: number) => void;

/** Bounds each body, and the bodies that a server works on at once, which take several times their size. */
export function admission(maxBody = MAX_BODY, room = memoryShare(1 / 16)) {
  let taken = 0;
  return (outgoing: ServerResponse): Admit => {
    let own = 0;
    return (bytes) => {
      if (bytes > maxBody) throw refusal(413, "too-large", `the body is over the limit of ${maxBody} bytes`);
      if (bytes <= Math.max(SMALL_BODY, own) || outgoing.destroyed) return;
      if (taken - own + bytes > room)
        throw refusal(503, "overloaded", "too many large requests are under way: send this one again shortly");
      if (own === 0) outgoing.once("close", () => (taken -= own));
      taken += bytes - own;
      own = bytes;
    };
  };
}
