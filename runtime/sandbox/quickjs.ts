import load from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import type { Binary } from "./binary.ts";
import type { Meter } from "./meter.ts";

const PAGE = 65_536;
export const MEMORY_LIMIT = 256 * 2 ** 20;

/** The part of QuickJS's C interface that is used. Every number but a length is a pointer. */
type Exports = Record<
  | "_malloc"
  | "_free"
  | "_QTS_NewRuntime"
  | "_QTS_RuntimeSetMaxStackSize"
  | "_QTS_NewContext"
  | "_QTS_NewString"
  | "_QTS_NewArrayBuffer"
  | "_QTS_bjson_decode"
  | "_QTS_Throw"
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

/** QuickJS's memory once the guest has started, as the build records it, and where things are in it. */
export interface Snapshot {
  pages: [offset: number, base64: string][];
  cell: number;
  runtime: number;
  context: number;
  /** The guest's function that takes requests. */
  receive: number;
}

/** Answers a request from the guest. Nothing is a refusal. */
export type Host = (request: string) => Binary | undefined;

function allocated(pointer: number): number {
  if (!pointer) throw new Error("out of memory");
  return pointer;
}

/** A new instance. It is called without quickjs-emscripten's handles, which cost more than a simple verdict does. */
export async function instantiate(module: WebAssembly.Module, meter: Meter, host: Host, snapshot?: Snapshot) {
  // QuickJS's own memory limit misses growing arrays; the maximum of its whole memory does not.
  const memory = new WebAssembly.Memory({ initial: 256, maximum: MEMORY_LIMIT / PAGE });
  const js = await (load as unknown as (options: object) => Promise<Exports>)({
    wasmMemory: memory,
    printErr() {},
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
      const instance = new WebAssembly.Instance(module, { ...imports, meter: { refuel: meter.refuel } });
      meter.tank = instance.exports.fuel as WebAssembly.Global;
      meter.start(Number.POSITIVE_INFINITY);
      done(instance);
    },
  });
  /** Room for one pointer. */
  const cell = snapshot?.cell ?? js._malloc(4);

  let bytes = Buffer.alloc(0);
  function heap(): Buffer {
    // Growing the memory empties every view of it.
    if (!bytes.length) bytes = Buffer.from(memory.buffer);
    return bytes;
  }

  function withText(text: string, use: (pointer: number, length: number) => number): number {
    // A UTF-16 unit takes at most three bytes, and counting them is worth a call only for a long text.
    const room = text.length < 4096 ? 3 * text.length : Buffer.byteLength(text);
    const pointer = allocated(js._malloc(room + 1));
    const length = heap().write(text, pointer, room);
    heap()[pointer + length] = 0;
    const value = use(pointer, length);
    js._free(pointer);
    return value;
  }

  const newString = (context: number, text: string) => withText(text, (pointer) => js._QTS_NewString(context, pointer));

  function readString(context: number, value: number): string {
    const pointer = allocated(js._QTS_GetString(context, value));
    const text = heap().toString("utf8", pointer, heap().indexOf(0, pointer));
    js._QTS_FreeCString(context, pointer);
    return text;
  }

  function call(context: number, callee: number, argument: number): number {
    heap().writeUInt32LE(argument, cell);
    const value = js._QTS_Call(context, callee, js._QTS_GetUndefined(), 1, cell);
    js._QTS_FreeValuePointer(context, argument);
    return value;
  }

  function newValue(context: number, [head, body]: Binary): number {
    const pointer = allocated(js._malloc(head.length + body.length));
    heap().set(head, pointer);
    heap().set(body, pointer + head.length);
    // The buffer owns the bytes from here on.
    const buffer = js._QTS_NewArrayBuffer(context, pointer, head.length + body.length);
    const value = js._QTS_bjson_decode(context, buffer);
    js._QTS_FreeValuePointer(context, buffer);
    return value;
  }

  function answer(context: number, request: number): number {
    const given = host(readString(context, request));
    return given ? newValue(context, given) : js._QTS_Throw(context, js._QTS_GetUndefined());
  }

  js.callbacks = {
    callFunction: (_asyncify: unknown, context: number, _this: number, _count: number, argv: number) =>
      answer(context, argv),
    freeHostRef() {},
  };
  return { js, cell, heap, withText, newString, readString, call };
}
