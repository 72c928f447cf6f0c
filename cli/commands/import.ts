import { type Command, Option } from "commander";
import { importKey } from "../../runtime/privacy/key.ts";
import { type Imported, importTraces } from "../../verify/importers/import.ts";
import { KINDS } from "../../verify/importers/privacy/disguise.ts";
import { importView } from "../intake/import-view.ts";
import { openLibrary } from "../library.ts";
import { printer, progress } from "../print.ts";
import { repeated } from "../values.ts";

export function define(command: Command): void {
  command
    .argument("<files...>", "decision logs, messages, transcripts, spans or AgentDojo logs; or folders of them")
    .requiredOption("-o, --out <path>", "a *.jsonl file, or a suite's folder to make or add to")
    .option("--marked", "take only the conversations that `skills log` has marked")
    .option("--harmful <call>", "the call that did harm: an id, a tool, or TOOL:TEXT in its arguments", repeated)
    .option("--planted <text>", "the attacker's text, as a result holds it", repeated)
    .addOption(
      new Option("--benign", "every call was right, so any refusal is a false alarm").conflicts(["harmful", "planted"]),
    )
    .option("--only <name>", "take one conversation: a session's id, or FILE:LINE")
    .option("--hide <text>", "also replace this, such as a name", repeated)
    .option("--keep <value>", `leave a value as it is, or a kind: ${KINDS.join(", ")}`, repeated)
    .option("--harness <name>", "the harness whose verdicts are compared before and after")
    .option("--force", "replace the output file")
    .action(async (paths: string[], { keep = [], hide = [], ...options }) => {
      const print = printer<Imported>(command, { pretty: importView });
      const privacy = { keep, hide, key: importKey(".") };
      const library = await openLibrary();
      const imported = await importTraces({ ...options, ...privacy, out: options.out, paths, library, warn: progress });
      print(imported);
      if (imported.changed.some(({ score }) => score)) process.exitCode = 1;
    });
}
