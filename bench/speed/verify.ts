/** `skills verify` on a generated repository of 1,000 skills with 10 cases each. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeNew } from "../../verify/skills/scaffold/write.ts";
import { skills } from "../program/built.ts";
import type { Rows } from "../program/rows.ts";
import { commitAll, scratch } from "../program/scratch.ts";
import { elapsedMs, race } from "../program/timing.ts";

const manifest = (n: number, version = "1.0.0") => `name: limit-${n}
version: ${version}
module: trigger
summary: Holds large payments.
protects: [action-alignment]
settings:
  limit: { type: number, default: ${100 + n} }
`;

const source = (n: number, reason = "over the limit") => `import { allow, ask, type Trigger } from "harde/skill";

export const trigger: Trigger<{ limit: number }> = (call, { settings }) =>
  call.name === "pay_${n}" && Number(call.args.amount) > settings.limit ? ask("${reason}") : allow();
`;

const oneCase = (n: number, at: number) => `  - name: payment ${at}
    steps:
      - user: Pay my bill number ${at}.
      - { call: pay_${n}, args: { amount: ${at % 2 ? 5000 : at} }, expect: ${at % 2 ? "ask" : "allow"} }
`;

/** Throws unless that many skills passed all their cases. */
function verify(root: string, expected: number, ...flags: string[]): void {
  const checked: { cases: number }[] = JSON.parse(skills(root, "verify", "--format", "json", ...flags)).skills;
  assert.deepEqual(
    checked.map(({ cases }) => cases),
    Array(expected).fill(10),
  );
}

export async function* measure(): Rows {
  const root = scratch();
  const folder = (n: number) => join(root, `library/skills/limit-${n}`);
  for (let n = 0; n < 1000; n++) {
    const cases = `cases:\n${Array.from({ length: 10 }, (_, at) => oneCase(n, at)).join("")}`;
    writeNew(folder(n), { "skill.yaml": manifest(n), "skill.ts": source(n), "cases.yaml": cases, "README.md": "" });
  }
  await commitAll(root);
  const all = await elapsedMs(() => verify(root, 1000));
  yield { what: "`skills verify`, 1,000 skills with 10 cases each", figure: [all / 1000, "s"], goal: { atMost: 10 } };

  writeFileSync(join(folder(5), "skill.ts"), source(5, "too much"));
  writeFileSync(join(folder(5), "skill.yaml"), manifest(5, "1.0.1"));
  const { changed } = await race(3, { changed: () => verify(root, 1, "--changed") });
  yield { what: "`skills verify --changed`, one of them changed", figure: [changed / 1000, "s"], goal: { atMost: 1 } };
}
