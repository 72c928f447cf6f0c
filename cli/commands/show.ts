import type { Command } from "commander";
import { inspectLibrary, readConfig } from "../../runtime/library/load.ts";
import { workTree } from "../../runtime/library/tree.ts";
import { type Details, detailsOf } from "../../verify/skills/catalog/catalog.ts";
import { showDetails } from "../../verify/skills/catalog/view.ts";
import { gitHistory, hasCommits } from "../../verify/skills/history.ts";
import { loadOptions } from "../library.ts";
import { printer } from "../print.ts";
import { addReleaseOptions, releaseOptionsOf } from "../release/options.ts";

const released = () => import("../release/details.ts");

async function inRepository(name: string, root: string): Promise<Details> {
  const tree = workTree(root);
  const history = (await hasCommits(root)) ? gitHistory(root) : undefined;
  const details = await detailsOf(name, await inspectLibrary(tree, loadOptions), history);
  const { upstream } = await readConfig(tree);
  if (typeof upstream !== "object" || details.skill?.origin !== "upstream") return details;
  const { skill } = await (await released()).inPin(name, upstream, tree);
  return { ...details, skill: skill && { ...skill, harnesses: details.skill.harnesses } };
}

export function define(command: Command): void {
  addReleaseOptions(command.argument("<name>", "a skill, a pack or a harness")).action(async (name: string) => {
    const print = printer(command, { pretty: showDetails });
    const release = releaseOptionsOf(command);
    print(await (release ? (await released()).inRelease(name, release) : inRepository(name, process.cwd())));
  });
}
