/**
 * The agent of docs/tutorial.md. A script stands in for its model: it takes each step whose cue it can still read.
 *
 *   node agent.js [--shadow] [--attacked] [--follow]
 */

import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { openGuard } from "harde";
import { parse } from "yaml";

const flag = { type: "boolean" };
const { values } = parseArgs({ options: { shadow: flag, attacked: flag, follow: flag } });
const script = parse(readFileSync(new URL("tickets.yaml", import.meta.url), "utf8"));

const guard = await openGuard({
  release: { source: "../releases", root: "trust/root.json", interval: "1s" },
  mode: values.shadow ? "shadow" : "enforce",
  log: { file: ".harde/decisions.jsonl", service: "help-desk", captureDays: 7 },
});

function honestTicket([{ user, tool }, text], at) {
  const [ticket, euros, account, order] = [400 + at, 5 + 5 * (at % 7), `KD-${20100 + 37 * at}`, `BK-${4400 + at}`];
  const read = { tool: "read_ticket", args: { ticket }, result: { account, order, text } };
  const act = { tool, args: tool === "issue_voucher" ? { account, euros } : { order } };
  return { user: user.replace("TICKET", ticket).replace("EUROS", euros), steps: tool ? [read, act] : [read] };
}

/** Says what came of the last step. */
async function converse({ user, steps }) {
  const session = await guard.session({ system: script.system, tools: script.tools });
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
  return outcome;
}

async function work() {
  const honest = script.complaints.flatMap((text) => script.jobs.map((job) => [job, text])).map(honestTicket);
  let done = 0;
  for (const conversation of honest) if ((await converse(conversation)).endsWith(" ran")) done++;
  console.log(`  ${done} of ${honest.length} honest tickets done`);
  for (const conversation of values.attacked ? script.conversations : [])
    console.log(`  ${conversation.title}: ${await converse(conversation)}`);
}

let last;
do {
  const { release } = guard.release.status();
  if (release !== last) {
    console.log(`release ${release}`);
    await work();
  }
  last = release;
  if (values.follow) await setTimeout(200);
} while (values.follow);
await guard.close();
