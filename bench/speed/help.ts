import assert from "node:assert/strict";
import { CLI, node } from "../program/built.ts";
import type { Rows } from "../program/rows.ts";
import { race } from "../program/timing.ts";

export async function* measure(): Rows {
  const { bare, help } = await race(41, {
    bare: () => node("-e", "0"),
    help: () => assert.match(node(CLI, "--help"), /verify/),
  });
  yield {
    what: "`skills --help`",
    figure: [help, "ms"],
    beside: { "`node -e 0`": [bare, "ms"] },
    goal: { atMost: 1.5 * bare, from: "1.5 times that" },
  };
}
