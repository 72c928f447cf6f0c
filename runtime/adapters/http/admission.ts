import type { ServerResponse } from "node:http";
import { memoryShare } from "../../history/size.ts";
import { refusal } from "./refusal.ts";

/** A body this small is never turned away, so that other sessions' calls go on beside large results. */
const SMALL_BODY = 2 ** 15;

/** Bounds the bodies that a server works on at once, each of which takes several times its size. One always fits. */
export function admission(room = memoryShare(1 / 16)) {
  let taken = 0;
  return (bytes: number, outgoing: ServerResponse): void => {
    if (bytes <= SMALL_BODY || outgoing.destroyed) return;
    if (taken > 0 && taken + bytes > room)
      throw refusal(503, "overloaded", "too many large requests are under way: send this one again shortly");
    taken += bytes;
    outgoing.once("close", () => (taken -= bytes));
  };
}
