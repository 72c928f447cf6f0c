import type { Command } from "commander";
import { describeProblem } from "../../runtime/errors.ts";
import { inspectLibrary } from "../../runtime/library/load.ts";
import { workTree } from "../../runtime/library/tree.ts";
import { catalogOf } from "../../verify/skills/catalog/catalog.ts";
import { showCatalog } from "../../verify/skills/catalog/view.ts";
import { loadOptions } from "../library.ts";
import { printer, progress } from "../print.ts";

export function define(command: Command): void {
  command.action(async () => {
    const print = printer(command, { pretty: showCatalog });
    const catalog = catalogOf(await inspectLibrary(workTree(process.cwd()), loadOptions));
    print(catalog);
    for (const problem of catalog.problems) progress(describeProblem(problem));
    if (catalog.problems.length > 0) process.exitCode = 1;
  });
}
