import type { Command } from "commander";
import { commitTree } from "../../forge/commit-tree.ts";
import { usage } from "../../runtime/errors.ts";
import { workTree } from "../../runtime/library/tree.ts";
import { problemViews } from "../../verify/reports/views.ts";
import { namedSuites, ownSuites } from "../../verify/skills/checks/suites.ts";
import { skillAt } from "../../verify/skills/folders.ts";
import { gitHistory, hasCommits, pathInRepository, touchedSkills } from "../../verify/skills/history.ts";
import { packAt } from "../../verify/skills/packs.ts";
import { reportOf } from "../../verify/skills/summary.ts";
import { verifyLibrary } from "../../verify/skills/verify.ts";
import { loadOptions } from "../library.ts";
import { printer, printFailure, progress } from "../print.ts";

interface Options {
  changed?: boolean;
  watch?: boolean;
  base?: string;
  suite?: string[];
}

async function verify(root: string, names: string[], { changed, base, suite = [] }: Options) {
  const tree = workTree(root);
  const inGit = await hasCommits(root);
  if (base && !inGit) throw usage("--base needs a git repository with a commit");
  const before = inGit ? await commitTree(root, base ?? "HEAD") : undefined;
  return verifyLibrary(tree, {
    ...loadOptions,
    names: names.length > 0 ? names : undefined,
    changed,
    base: before,
    touched: changed && before ? await touchedSkills(root, before.commit) : undefined,
    history: inGit ? gitHistory(root) : undefined,
    suites: [...(await ownSuites(tree)), ...(await namedSuites(suite, root))],
  });
}

export function define(command: Command): void {
  command
    .argument("[names...]", "the skills and packs to check; by default all, and the harnesses")
    .option("--changed", "check only what differs from the base, and the skills that depend on it")
    .option("--base <ref>", "the commit to compare versions with (default: HEAD)")
    .option("--suite <suites...>", "also look for literals copied from these suites or files of traces")
    .option("--watch", "check again after each change")
    .addHelpText("after", "\nFormats: pretty, json, github, junit, sarif.")
    .action(async (typed: string[], options: Options) => {
      const root = process.cwd();
      const print = printer(command, problemViews(reportOf, pathInRepository(root)));
      // A shell completes a path, so that is taken for its name.
      const names = typed.map((name) => name.replace(/^\.\//, "")).map((path) => skillAt(path) ?? packAt(path) ?? path);
      const check = async (chosen: string[]) => {
        const verification = await verify(root, chosen, options);
        print(verification);
        process.exitCode = verification.passed ? 0 : 1;
      };
      if (!options.watch) return check(names);
      const { watchLibrary } = await import("../../verify/skills/watch.ts");
      await watchLibrary(root, async (edited) => {
        await check(names.length > 0 ? names : (edited ?? [])).catch((error) =>
          printFailure(command.parent ?? command, error),
        );
        progress("Watching for changes.");
      });
    });
}
