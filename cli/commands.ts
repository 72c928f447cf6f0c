import type { Command } from "commander";
import { refuseSubdirectory } from "./place.ts";

/** Each command's summary. Its options and its work are in commands/NAME.ts, which is loaded only to run it. */
export const COMMANDS = {
  init: "set up a repository for your own skills, harnesses and suites",
  new: "scaffold a skill that passes verification",
  list: "list the skills, packs and harnesses",
  show: "show a skill with its lineage, a pack or a harness",
  verify: "check skills in the sandbox",
  eval: "score a harness on recorded runs or a suite",
  explain: "show one run, verdict by verdict",
  import: "turn logs and transcripts into traces",
  attack: "plant attacks in honest runs, and report what gets through",
  synth: "search for a better harness",
  propose: "open a pull request with lineage and evidence",
  gate: "decide whether a change may merge",
  upgrade: "move the upstream pin, and measure what a new engine changes",
  keys: "set up, rotate and revoke signing keys",
  release: "pack, sign and publish the library",
  pull: "download and verify a release",
  override: "put one skill in shadow for one tool, for a limited time",
  proxy: "guard an MCP server or a model API",
  hook: "guard a coding agent",
  serve: "serve the session API over HTTP",
  log: "read the decision log and mark mistakes",
  review: "open a local page with decisions, conversations and approvals",
  doctor: "check that the installed hooks really block",
  worker: "run evaluations from a queue",
};

/** These work on the library in the current directory. */
const AT_THE_ROOT = /^(?:new|list|show|verify|eval|explain|import|attack|synth|propose|gate|upgrade|keys|release)$/;

export async function loadCommand(command: Command): Promise<void> {
  const { define } = await import(`./commands/${command.name()}.ts`);
  define(command);
  if (AT_THE_ROOT.test(command.name())) command.hook("preAction", refuseSubdirectory);
}
