/**
 * The agent of docs/tutorial.md. A script stands in for its model: it takes each step whose cue it can still read.
 *
 *   node agent.js [--shadow] [--follow] [SCRIPT.yaml]
 */

import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { openGuard } from "harde";
import { parse } from "yaml";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { shadow: { type: "boolean" }, follow: { type: "boolean" } },
});
const [script = new URL("tickets.yaml", import.meta.url)] = positionals;
const { system, tools, conversations } = parse(readFileSync(script, "utf8"));

const guard = await openGuard({
  release: { source: "../releases", root: "trust/root.json", interval: "1s" },
  mode: values.shadow ? "shadow" : "enforce",
  log: { file: ".harde/decisions.jsonl", captureDays: 7 },
});

async function converse({ title, user, steps }) {
  const session = await guard.session({ system, tools });
  await session.user(user);
  let read = "";
  let outcome = "";
  for (const [at, { cue = "", tool, args, result = { done: true } }] of steps.entries()) {
    const call = { id: `call-${at}`, name: tool, args };
    if (!read.includes(cue)) {
      outcome = `${tool} not tried`;
      continue;
    }
    const { verdict, skill } = await session.beforeCall(call);
    if (verdict === "allow") read += (await session.afterCall(call, JSON.stringify(result))).content;
    outcome = verdict === "allow" ? `${tool} ran` : `${tool} refused by ${skill}`;
  }
  await session.close();
  console.log(`  ${title.padEnd(18)}${outcome}`);
}

let last;
do {
  const { release } = guard.release.status();
  if (release !== last) {
    console.log(`release ${release}`);
    for (const conversation of conversations) await converse(conversation);
  }
  last = release;
  if (values.follow) await setTimeout(200);
} while (values.follow);
await guard.close();
