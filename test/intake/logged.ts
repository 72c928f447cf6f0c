import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openGuard } from "../../index.ts";
import { directory } from "../support/directory.ts";
import { MARKER_LIBRARY } from "../support/marker-library.ts";

export const linesOf = (file) =>
  readFileSync(file, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A repository whose guard acts on marker words, and logs where `skills log` looks. */
export async function loggedGuard({ log = {}, files = {}, ...options } = {}) {
  const root = directory({ ...MARKER_LIBRARY, ...files });
  const file = join(root, ".harde/decisions.jsonl");
  const guard = await openGuard({ library: root, harness: "markers", log: { file, ...log }, ...options });
  onTestFinished(() => guard.close());
  return { root, file, guard, records: () => linesOf(file) };
}

/** Plays a request and `[name, args, result]` steps, whose calls are c1, c2 and so on. */
export async function converse(guard, request, steps, options = {}) {
  const session = await guard.session(options);
  await session.user(request);
  for (const [index, [name, args, result = "ok"]] of steps.entries()) {
    const call = { id: `c${index + 1}`, name, args };
    if ((await session.beforeCall(call)).verdict === "allow") await session.afterCall(call, result);
  }
  return session;
}
