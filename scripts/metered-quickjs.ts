import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import writeAtomically from "write-file-atomic";

const burn = (amount: string) => `(global.set $fuel (i32.sub (global.get $fuel) ${amount}))`;
const TICK = `${burn("(i32.const 1)")} (if (i32.lt_s (global.get $fuel) (i32.const 0)) (then (call $refuel)))`;

// Copying and filling memory are single instructions whatever their length, so they pay by the length.
const paid = (operation: string) => `
  (func $paid-${operation} (param i32 i32 i32)
    ${burn("(i32.shr_u (local.get 2) (i32.const 6))")}
    (memory.${operation} (local.get 0) (local.get 1) (local.get 2)))`;
const METER = `(global $fuel (mut i32) (i32.const 0)) (export "fuel" (global $fuel)) ${paid("copy")} ${paid("fill")}`;

/**
 * Makes every loop in QuickJS burn fuel. Its own interrupt handler misses loops inside builtins, and a skill can
 * catch what that throws; an exception from `refuel` unwinds the whole engine.
 */
async function meter(original: Uint8Array): Promise<Uint8Array> {
  const { default: binaryen } = await import("binaryen");
  const text = binaryen
    .readBinary(original)
    .emitText()
    .replace(/^ +\(loop .*$/gm, (line) => line + TICK)
    .replace(/^ +\(memory\.(copy|fill)$/gm, "(call $$paid-$1")
    .replace("(import ", '(import "meter" "refuel" (func $$refuel)) $&');
  const metered = binaryen.parseText(`${text.slice(0, text.lastIndexOf(")"))}${METER})`);
  const { BulkMemory, BulkMemoryOpt, NontrappingFPToInt, SignExt, MutableGlobals } = binaryen.Features;
  metered.setFeatures(BulkMemory | BulkMemoryOpt | NontrappingFPToInt | SignExt | MutableGlobals);
  if (!metered.validate()) throw new Error("the metered engine is not valid WebAssembly");
  return metered.emitBinary();
}

/** Metering takes seconds, so its result is kept until QuickJS or this file changes. */
export async function meteredQuickJs(): Promise<Buffer<ArrayBuffer>> {
  const original = await readFile(createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm"));
  const recipe = await readFile(new URL(import.meta.url));
  const kept = `node_modules/.cache/quickjs-${hash("sha256", Buffer.concat([original, recipe]))}.wasm`;
  await mkdir("node_modules/.cache", { recursive: true });
  if (!existsSync(kept)) await writeAtomically(kept, Buffer.from(await meter(original)));
  return readFile(kept);
}
