import type { Meter } from "./meter.ts";
import { type Host, instantiate } from "./quickjs.ts";

/** One instance of QuickJS. After `send` has thrown, its memory is in no known state and it must be dropped. */
export interface Engine {
  /** Gives nothing if the request ended in a promise that never settles. */
  send(request: string): string | undefined;
  /** Its memory, in bytes. */
  size(): number;
}

let compiled: WebAssembly.Module | undefined;

/** Starts from the build's snapshot, in which the guest is running and everything is frozen. */
export async function startEngine(meter: Meter, host: Host): Promise<Engine> {
  // In a file of its own it is plain ASCII, which Node reads faster, and a command that runs no skill is spared it.
  const { snapshot, wasm } = await import("../generated/engine.ts");
  compiled ??= new WebAssembly.Module(Buffer.from(wasm, "base64"));
  const { js, cell, heap, newString, readString, call } = await instantiate(compiled, meter, host, snapshot);
  const { pages, runtime, context, receive } = snapshot;
  for (const [offset, content] of pages) heap().write(content, offset, "base64");

  function exchange(request: string): string | undefined {
    const value = call(context, receive, newString(context, request));
    const reply = readString(context, value);
    js._QTS_FreeValuePointer(context, value);
    return reply === "undefined" ? undefined : reply;
  }

  return {
    size: () => heap().length,
    send(request) {
      const reply = exchange(request);
      // No job may outlive its event.
      while (js._QTS_IsJobPending(runtime))
        js._QTS_FreeValuePointer(context, js._QTS_ExecutePendingJob(runtime, -1, cell));
      return reply ?? exchange("");
    },
  };
}
