import { setFlagsFromString } from "node:v8";

/** Sets V8 up for a replay, in a process that does nothing else. */
export function tuneForReplay(): void {
  // Every thread optimises the same code again, on cores that the replay needs. Less inlining makes that cheaper.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
  // Each thread's heap would otherwise grow to four times what is live.
  setFlagsFromString("--heap-growing-percent=50");
}
