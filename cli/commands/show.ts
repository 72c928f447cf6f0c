import type { Command } from "commander";
import { inspectLibrary } from "../../runtime/library/load.ts";
import { workTree } from "../../runtime/library/tree.ts";
import { detailsOf } from "../../verify/skills/catalog.ts";
import { showDetails } from "../../verify/skills/catalog-view.ts";
import { gitHistory, hasCommits } from "../../verify/skills/history.ts";
import { loadOptions } from "../library.ts";
import { printer } from "../print.ts";

export function define(command: Command): void {
  command.argument("<name>", "a skill or a harness").action(async (name: string) => {
    const print = printer(command, { pretty: showDetails });
    const root = process.cwd();
    const history = (await hasCommits(root)) ? gitHistory(root) : undefined;
    print(await detailsOf(name, await inspectLibrary(workTree(root), loadOptions), history));
  });
}
