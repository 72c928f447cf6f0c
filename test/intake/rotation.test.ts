import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { readRecordings } from "../../verify/importers/read.ts";
import { skills } from "../support/cli.ts";
import { directory } from "../support/directory.ts";
import { converse, linesOf, loggedGuard } from "./logged.ts";

const reads = (count) => Array.from({ length: count }, (_, page) => ["read", { page }]);
const partsOf = (file) =>
  readdirSync(dirname(file)).flatMap((name) => (name.endsWith(".capture") ? [] : join(dirname(file), name)));

function warnings() {
  const spy = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.map(([text]) => text);
}

test("processes that rotate one log together lose no record and repeat none", async () => {
  const file = join(directory(), "log.jsonl");
  const writer = `
    const { openGuard } = await import(${JSON.stringify(new URL("../../dist/index.js", import.meta.url))});
    const guard = await openGuard({ harness: "none", log: { file: ${JSON.stringify(file)}, maxMib: 1 } });
    const session = await guard.session();
    for (let call = 0; call < 800; call++) await session.beforeCall({ id: "c" + call, name: "read" });
    await guard.close();`;
  await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, ["--input-type=module", "-e", writer])));
  expect(partsOf(file).length).toBeGreaterThan(5);
  const { totals, deletedFiles } = (await skills(["log", file, "--format", "json"])).json();
  expect([totals.conversations, totals.calls, deletedFiles]).toEqual([3, 2400, 0]);
});

test("a log stays within its size, and says what it deleted", async () => {
  const warned = warnings();
  const { guard, file } = await loggedGuard({ log: { maxMib: 0.05 } });
  writeFileSync(`${file}.1`, "");
  await converse(guard, "Go", reads(600));
  const size = partsOf(file).reduce((sum, part) => sum + statSync(part).size, 0);
  expect(size / 2 ** 20).toBeGreaterThan(0.04);
  expect(size / 2 ** 20).toBeLessThan(0.05);
  expect(existsSync(`${file}.1`)).toBe(true);
  const [{ deleted }] = linesOf(file);
  expect(warned().at(-1)).toContain(`its oldest records are deleted: ${deleted}`);
  const { stdout } = await skills(["log", file, "--all", "--limit", "1"]);
  expect(stdout).toMatch(/page=599[\s\S]*Older records were deleted/);
});

test("a record that was rotated out can be marked and imported", async () => {
  const { guard, file } = await loggedGuard({ log: { maxMib: 0.1, captureDays: 1 } });
  await converse(guard, "Go", [["wipe", {}]]);
  const { id } = linesOf(file).at(-1);
  await converse(guard, "Go on", reads(60));
  expect(readFileSync(file, "utf8")).not.toContain(id);
  expect((await skills(["log", file, "--wrong", id])).stdout).toContain("Next: skills import");
  const recordings = await readRecordings([file], () => {});
  expect(recordings.map(({ trace }) => trace.labels?.stops)).toEqual([[["c1"]], undefined]);
});

test.skipIf(!existsSync("/dev/full"))("on a full disk the warning names the file", async () => {
  const warned = warnings();
  const file = join(directory(), "log.jsonl");
  symlinkSync("/dev/full", file);
  await (await loggedGuard({ log: { file } })).guard.session();
  expect(warned()).toEqual([expect.stringContaining(`${file}  cannot write the log: ENOSPC`)]);
});
