import { type Command, Option } from "commander";
import { inspectLibrary } from "../../runtime/library/load.ts";
import { workTree } from "../../runtime/library/tree.ts";
import { MODULES, type Module } from "../../runtime/library/types.ts";
import { forkSkill, newSkill, refuseName } from "../../verify/skills/scaffold/scaffold.ts";
import { writeNew } from "../../verify/skills/scaffold/write.ts";
import { loadOptions } from "../library.ts";
import { printable, printer } from "../print.ts";

const pretty = ({ name, created }: { name: string; created: string[] }): string =>
  [
    ...created.map((path) => `created  ${printable(path)}`),
    `\nNext: \`skills verify ${name} --watch\`. To run it, list it under \`add\` in a harness.`,
  ].join("\n");

export function define(command: Command): void {
  command
    .argument("<name>", "lower-case words joined by hyphens")
    .addOption(new Option("--module <module>", "the module that it implements").choices(MODULES).default("trigger"))
    .addOption(new Option("--from <skill>", "fork this skill, and record it as the parent").conflicts("module"))
    .action(async (name: string, { module, from }: { module: Module; from?: string }) => {
      const print = printer(command, { pretty });
      const tree = workTree(process.cwd());
      const inspection = await inspectLibrary(tree, loadOptions);
      refuseName(name, inspection);
      const files = from
        ? await forkSkill(name, from, tree, inspection)
        : newSkill(name, module, inspection.library.packs);
      print({ name, created: writeNew(process.cwd(), files).created });
    });
}
