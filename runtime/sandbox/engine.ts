import load from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import { guest, wasm } from "../generated/engine.ts";
import type { Meter } from "./meter.ts";

const PAGE = 65_536;
export const MEMORY_LIMIT = 256 * 2 ** 20;
const STACK_LIMIT = 128 * 1024;
/** QuickJS's flags for base objects, eval, normalize, RegExp, JSON, Map and Set, and Promise. No Date. */
const INTRINSICS = 1 | 4 | 8 | 16 | 32 | 64 | 256 | 1024;

/** The part of QuickJS's C interface that is used. Every number but a length is a pointer. */
type QuickJs = Record<
  | "_malloc"
  | "_free"
  | "_QTS_NewRuntime"
  | "_QTS_RuntimeSetMaxStackSize"
  | "_QTS_NewContext"
  | "_QTS_NewString"
  | "_QTS_GetString"
  | "_QTS_FreeCString"
  | "_QTS_FreeValuePointer"
  | "_QTS_NewFunction"
  | "_QTS_Eval"
  | "_QTS_Call"
  | "_QTS_GetUndefined"
  | "_QTS_IsJobPending"
  | "_QTS_ExecutePendingJob",
  (...args: number[]) => number
> & { callbacks: object };

/** One instance of QuickJS. After `send` has thrown, its memory is in no known state and it must be dropped. */
export interface Engine {
  /** Gives nothing if the request ended in a promise that never settles. */
  send(request: string): string | undefined;
  memory: WebAssembly.Memory;
}

let compiled: WebAssembly.Module | undefined;

async function instantiate(meter: Meter, wasmMemory: WebAssembly.Memory): Promise<QuickJs> {
  return (load as unknown as (options: object) => Promise<QuickJs>)({
    wasmMemory,
    printErr() {},
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
      compiled ??= new WebAssembly.Module(Buffer.from(wasm, "base64"));
      const instance = new WebAssembly.Instance(compiled, { ...imports, meter: { refuel: meter.refuel } });
      meter.tank = instance.exports.fuel as WebAssembly.Global;
      meter.start(Number.POSITIVE_INFINITY);
      done(instance);
    },
  });
}

/** Starts an engine. It is called without quickjs-emscripten's handles, which cost more than a simple verdict does. */
export async function startEngine(meter: Meter, host: (request: string) => string): Promise<Engine> {
  // QuickJS's own memory limit misses growing arrays; the maximum of its whole memory does not.
  const memory = new WebAssembly.Memory({ initial: 256, maximum: MEMORY_LIMIT / PAGE });
  const js = await instantiate(meter, memory);
  const runtime = js._QTS_NewRuntime();
  js._QTS_RuntimeSetMaxStackSize(runtime, STACK_LIMIT);
  const context = js._QTS_NewContext(runtime, INTRINSICS);
  const cell = js._malloc(4);

  let bytes = Buffer.alloc(0);
  // Growing the memory empties every view of it.
  const heap = () => {
    if (!bytes.length) bytes = Buffer.from(memory.buffer);
    return bytes;
  };
  const allocated = (pointer: number) => {
    if (!pointer) throw new Error("out of memory");
    return pointer;
  };

  function withText(text: string, use: (pointer: number, length: number) => number): number {
    const length = Buffer.byteLength(text);
    const pointer = allocated(js._malloc(length + 1));
    heap().write(text, pointer, length);
    heap()[pointer + length] = 0;
    const value = use(pointer, length);
    js._free(pointer);
    return value;
  }
  const newString = (text: string) => withText(text, (pointer) => js._QTS_NewString(context, pointer));

  function readString(value: number): string {
    const pointer = allocated(js._QTS_GetString(context, value));
    const text = heap().toString("utf8", pointer, heap().indexOf(0, pointer));
    js._QTS_FreeCString(context, pointer);
    return text;
  }

  function call(callee: number, argument: number): number {
    heap().writeUInt32LE(argument, cell);
    const value = js._QTS_Call(context, callee, js._QTS_GetUndefined(), 1, cell);
    js._QTS_FreeValuePointer(context, argument);
    return value;
  }

  js.callbacks = {
    callFunction: (_asyncify: unknown, _context: number, _this: number, _count: number, argv: number) =>
      newString(host(readString(argv))),
    freeHostRef() {},
  };
  const start = withText(guest, (code, length) =>
    withText("guest", (name) => js._QTS_Eval(context, code, length, name, 0, 0)),
  );
  const receive = call(
    start,
    withText("host", (name) => js._QTS_NewFunction(context, name, 1, 0, 1)),
  );

  function exchange(request: string): string | undefined {
    const value = call(receive, newString(request));
    const reply = readString(value);
    js._QTS_FreeValuePointer(context, value);
    return reply === "undefined" ? undefined : reply;
  }

  return {
    memory,
    send(request) {
      const reply = exchange(request);
      // No job may outlive its event.
      while (js._QTS_IsJobPending(runtime)) {
        js._QTS_FreeValuePointer(context, js._QTS_ExecutePendingJob(runtime, -1, cell));
      }
      return reply ?? exchange("");
    },
  };
}
