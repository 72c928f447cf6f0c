import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync, gzipSync } from "node:zlib";
import { lock } from "proper-lockfile";
import { HardeError } from "../../runtime/errors.ts";
import { parseDocument } from "../../runtime/files/document.ts";
import { writeAtomically } from "../../runtime/files/write.ts";
import { format, type RunFile } from "../../runtime/generated/run.ts";
import { shortHash } from "../../verify/short-hash.ts";

export const RUNS = ".harde/runs";
const MANIFEST = "run.json";
/** A killed run leaves its lock behind, which is taken over once it has gone this long without being renewed. */
const STALE_MS = 10_000;

export interface Run {
  id: string;
  directory: string;
  resumed: boolean;
  /** Where model answers are kept. */
  answers: string;
  /** Does a step once: a resumed run gets what it gave the first time. A step that throws is done again, and so is, on resuming, one that fails `keep`. */
  once<T>(key: unknown, step: () => Promise<T>, keep?: (value: T) => boolean): Promise<T>;
  close(): Promise<void>;
}

export interface RunOptions {
  root: string;
  directory?: string | undefined;
  fresh?: boolean | undefined;
}

async function claim(directory: string): Promise<() => Promise<void>> {
  const retries = { retries: STALE_MS / 500 + 4, factor: 1, minTimeout: 500 };
  // Every write is atomic, so losing the lock during a long computation is no reason to stop.
  const options = { lockfilePath: join(directory, "lock"), stale: STALE_MS, retries, onCompromised() {} };
  return lock(directory, options).catch((cause) => {
    if (cause.code !== "ELOCKED") throw cause;
    const message = "another search is using this run directory";
    throw new HardeError({ code: "run-busy", file: directory, message, fix: "Wait for it, or name another --run." });
  });
}

async function earlierRun(directory: string): Promise<RunFile | undefined> {
  const file = join(directory, MANIFEST);
  if (existsSync(file)) return parseDocument(format, await readFile(file), file);
  if ((await readdir(directory)).every((name) => name.startsWith(MANIFEST))) return undefined;
  const fix = "Give --run a new or empty directory.";
  throw new HardeError({ code: "usage", file: directory, message: "this holds other files than a run's", fix });
}

function refuseOther(earlier: RunFile, { id, inputs }: RunFile, directory: string): void {
  if (earlier.id === id) return;
  const changed = Object.keys({ ...earlier.inputs, ...inputs }).filter(
    (key) => !isDeepStrictEqual(earlier.inputs[key], inputs[key]),
  );
  const message = `this run was started with other inputs: ${changed.join(", ")}`;
  throw new HardeError({ code: "other-run", file: directory, message, fix: "Name another --run, or add --fresh." });
}

/** A run is named after its inputs, so the same command finds it again. */
export async function openRun(inputs: object, options: RunOptions): Promise<Run> {
  const id = shortHash(inputs);
  const manifest: RunFile = { format: 1, id, inputs: JSON.parse(JSON.stringify(inputs)) };
  const directory = resolve(options.root, options.directory ?? join(RUNS, id));
  const [steps, answers] = [join(directory, "steps"), join(directory, "answers")];
  await mkdir(directory, { recursive: true, mode: 0o700 });
  const earlier = await earlierRun(directory);
  if (earlier && !options.fresh) refuseOther(earlier, manifest, directory);
  const describe = () => writeAtomically(join(directory, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
  if (!earlier) await describe();
  const release = await claim(directory);
  if (options.fresh) {
    for (const path of [steps, answers]) await rm(path, { recursive: true, force: true });
    await describe();
  }
  for (const path of [steps, answers]) await mkdir(path, { recursive: true });
  // It holds text from traces, which no `git add` should pick up.
  await writeAtomically(join(directory, ".gitignore"), "*\n");

  const unkept = new Map<string, string>();
  async function once<T>(key: unknown, step: () => Promise<T>, keep = (_value: T) => true): Promise<T> {
    const file = join(steps, `${shortHash(key, 32)}.json.gz`);
    if (existsSync(file)) return JSON.parse(gunzipSync(await readFile(file)).toString()).value;
    const known = unkept.get(file);
    if (known) return JSON.parse(known).value;
    const value = await step();
    // Through JSON the first time too, so that a resumed run sees exactly the same.
    const json = JSON.stringify({ value });
    if (keep(value)) await writeAtomically(file, gzipSync(json, { level: 1 }));
    else unkept.set(file, json);
    return JSON.parse(json).value;
  }
  const resumed = Boolean(earlier) && !options.fresh;
  return { id, directory, resumed, answers, once, close: () => release().catch(() => {}) };
}
