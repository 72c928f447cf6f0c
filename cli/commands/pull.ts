import type { Command } from "commander";
import { pullRelease } from "../../release/client/pull.ts";
import { describeProblem } from "../../runtime/errors.ts";
import { printable } from "../../runtime/files/printable.ts";
import { printer, progress } from "../print.ts";
import { addPullOptions, pullOptionsOf } from "../release/options.ts";

interface Pulled {
  version: string;
  sha256: string;
  confirmed: string;
  commit: string | undefined;
  notes: string[];
}

const showPulled = ({ version, sha256, confirmed, notes }: Pulled): string =>
  printable(
    [`Release ${version}, confirmed at ${confirmed}`, `  sha256 ${sha256}`, ...notes.map((note) => `  ${note}`)].join(
      "\n",
    ),
  );

export function define(command: Command): void {
  addPullOptions(command.argument("<source>", "an HTTPS address, a directory, or a git URL followed by #BRANCH"))
    .option("--update", "choose afresh and rewrite the lock, which is otherwise written only if it is missing")
    .option("--vendor <path>", "write the release as one JSON file, to embed in a deployment")
    .option("--offline", "use the cache, and do not ask the source")
    .option("--timeout <time>", "how long a download may be silent (default: 15s)")
    .action(async (source: string, { update, vendor, offline, timeout }) => {
      const print = printer(command, { pretty: showPulled });
      const options = { ...pullOptionsOf(command), source, update, vendor, offline, timeout };
      const { library, record, sha256, confirmed, warnings } = await pullRelease(options);
      for (const warning of warnings) progress(describeProblem(warning));
      print({ version: library.release, sha256, confirmed, commit: record?.commit, notes: record?.notes ?? [] });
    });
}
