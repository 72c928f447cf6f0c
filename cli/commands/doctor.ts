import type { Command } from "commander";
import { CANARY, type Checkup, checkHooks } from "../../runtime/adapters/hooks/doctor.ts";
import { printable, printer } from "../print.ts";

const CANARY_WAS = {
  blocked: "the canary was blocked",
  asked: "the canary was held for your approval",
  allowed: "the canary was NOT blocked",
  unjudged: "the canary was not judged",
};

function pretty({ hooks }: { hooks: Checkup[] }): string {
  if (hooks.length === 0)
    return "No hook is installed.\n  Run `skills hook claude-code --install`, or codex or gemini.";
  const lines = hooks.flatMap(({ client, file, canary, problems }) => [
    `${problems.length ? "FAIL" : "ok  "}  ${client}  ${file}: ${CANARY_WAS[canary]}`,
    ...problems.map((problem) => problem.replace(/^/gm, "        ")),
  ]);
  return printable([...lines, "", `The canary, proposed and never run: ${CANARY}`].join("\n"));
}

export function define(command: Command): void {
  command.action(async () => {
    const print = printer(command, { pretty });
    const hooks = await checkHooks();
    print({ hooks });
    if (hooks.length === 0 || hooks.some(({ problems }) => problems.length > 0)) process.exitCode = 1;
  });
}
