import type { Command } from "commander";
import { type WorkflowOptions, writeWorkflows } from "../../verify/gate/workflows.ts";
import { initRepository } from "../../verify/skills/scaffold/init.ts";
import { printer } from "../print.ts";

async function init(root: string, options: WorkflowOptions) {
  const ci = await writeWorkflows(root, options);
  const library = await initRepository(root);
  const both = (what: keyof typeof library) => [...library[what], ...ci[what]];
  return { created: both("created"), kept: both("kept"), extended: both("extended"), needs: ci.needs };
}

const pretty = ({ needs, ...files }: Awaited<ReturnType<typeof init>>): string =>
  [
    ...Object.entries(files).flatMap(([what, paths]) => paths.map((path) => `${what.padEnd(9)}${path}`)),
    "",
    ...needs,
    "Next: `skills verify`, then `skills new NAME --module trigger`.",
  ].join("\n");

export function define(command: Command): void {
  command
    .option("--owner <names...>", "the code owners, as logins or ORG/TEAM")
    .option("--tool <source>", "where CI gets this tool: GIT_URL#FULL_COMMIT, or a tarball from npm pack")
    .action(async ({ owner: owners, tool }) => {
      const print = printer(command, { pretty });
      print(await init(process.cwd(), { owners, tool }));
    });
}
