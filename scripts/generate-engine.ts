import { writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { FACT_NAMES } from "../runtime/engine/index.ts";
import { Meter } from "../runtime/sandbox/meter.ts";
import { instantiate, type Snapshot } from "../runtime/sandbox/quickjs.ts";
import { meteredQuickJs } from "./metered-quickjs.ts";

const STACK_LIMIT = 128 * 1024;
/** QuickJS's flags for base objects, eval, normalize, RegExp, JSON, Map and Set, and Promise. No Date. */
const INTRINSICS = 1 | 4 | 8 | 16 | 32 | 64 | 256 | 1024;
const PAGE = 1024;
/** More than the engine allocates for its environment before the first cell. */
const ENVIRONMENT = 8 * PAGE;

/** A function that takes the host's callback and starts the guest. */
async function guestSource(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["runtime/sandbox/guest.ts"],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    globalName: "guest",
  });
  return `(host) => { "use strict"; ${outputFiles[0]?.text}; return guest.start(host, ${JSON.stringify(FACT_NAMES)}); }`;
}

/** Starts the guest here, once, so that no agent has to: that would be most of the time to its first verdict. */
async function takeSnapshot(wasm: Buffer<ArrayBuffer>): Promise<Snapshot> {
  const { js, cell, heap, withText, readString, call } = await instantiate(
    new WebAssembly.Module(wasm),
    new Meter(),
    () => undefined,
  );
  const before = Buffer.from(heap());
  const runtime = js._QTS_NewRuntime();
  js._QTS_RuntimeSetMaxStackSize(runtime, STACK_LIMIT);
  const context = js._QTS_NewContext(runtime, INTRINSICS);
  const start = withText(await guestSource(), (code, length) =>
    withText("guest", (name) => js._QTS_Eval(context, code, length, name, 0, 0)),
  );
  const receive = call(
    context,
    start,
    withText("host", (name) => js._QTS_NewFunction(context, name, 1, 0, 1)),
  );
  if (!readString(context, receive).includes("=>")) throw new Error("the guest did not start");

  const pageOf = (memory: Buffer, offset: number) => memory.subarray(offset, offset + PAGE);
  const offsets = Array.from({ length: before.length / PAGE }, (_, index) => index * PAGE);
  const changed = offsets.filter((offset) => !pageOf(heap(), offset).equals(pageOf(before, offset)));
  // Each instance starts its heap with its own program's path, so the whole heap is replaced, changed or not.
  const inHeap = (offset: number) => offset >= cell - ENVIRONMENT && offset <= (changed.at(-1) as number);
  const pages = offsets
    .filter((offset) => inHeap(offset) || changed.includes(offset))
    .map((offset): Snapshot["pages"][number] => [offset, pageOf(heap(), offset).toString("base64")]);
  return { pages, cell, runtime, context, receive };
}

/** Writes the engine as a module, so that a bundler needs no asset. */
export async function generateEngine(target: string): Promise<void> {
  const wasm = await meteredQuickJs();
  await writeFile(
    `${target}/engine.ts`,
    `export const wasm: string = "${wasm.toString("base64")}";
export const snapshot: import("../sandbox/quickjs.ts").Snapshot = ${JSON.stringify(await takeSnapshot(wasm))};\n`,
  );
}
