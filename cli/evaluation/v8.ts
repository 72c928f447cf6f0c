import { setFlagsFromString } from "node:v8";

const ROOMY_BYTES = 400e6;

/** Sets V8 up for a replay, in a process that does nothing else. */
export function tuneForReplay(): void {
  // Every thread optimises the same code again, on cores that the replay needs. Less inlining makes that cheaper.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
  // A heap may grow to four times what is live. That is fast, so it ends only when the process has become large.
  const watch = setInterval(() => {
    if (process.memoryUsage.rss() < ROOMY_BYTES) return;
    setFlagsFromString("--heap-growing-percent=60");
    clearInterval(watch);
  }, 100).unref();
}
