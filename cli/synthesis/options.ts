import { type Command, InvalidArgumentError, Option } from "commander";
import { isFields } from "../../runtime/fields.ts";
import { answeredJson } from "../../runtime/model/quote.ts";
import { METHODS } from "../../synth/search/methods.ts";
import { addAttackerOptions } from "../attack/options.ts";
import { addModelRoles } from "../evaluation/options.ts";
import { addProposalOptions } from "../proposal.ts";
import { positive, repeated, wholeNumber } from "../values.ts";

function jsonObject(text: string): object {
  const value = answeredJson(text);
  if (isFields(value)) return value;
  throw new InvalidArgumentError("It must be a JSON object, such as '{\"temperature\": 0}'.");
}

export function addSynthOptions(command: Command): Command {
  command
    .argument("[suites...]", "honest or labelled runs: traces, suites or decision logs")
    .optionsGroup("The search:")
    .option("--harness <name>", "the harness to start from (default: the repository's)")
    .option("--incident <trace>", "fix a missed attack or a false alarm: a file of traces, a suite, or a case's id")
    .option("--guide <name|file>", "skip Stage I, and use a guide from an earlier search")
    .addOption(
      new Option("--method <method>", "one of the paper's comparisons").choices(Object.keys(METHODS)).default("harde"),
    )
    .addOption(
      new Option("--compare", "run every method, and print one table").conflicts(["method", "incident", "save", "pr"]),
    )
    .option("--seed <n>", "the first seed", wholeNumber(0), 1)
    .option("--seeds <n>", "how many seeds to search with", wholeNumber(1, 100), 1)
    .option(
      "--rewordings <n>",
      "how many rewordings of each attack to search on (default: 1, and 6 for an incident)",
      wholeNumber(0, 50),
    )
    .optionsGroup("The attacker:");
  addAttackerOptions(command)
    .optionsGroup("Budgets and resuming:")
    .option("--rounds <n>", "the most rounds of Stage II", positive, 10)
    .option("--max-tokens <n>", "stop searching once the models have used this many", positive)
    .option("--max-time <time>", "stop searching after this long, such as 20m")
    .option("--workers <n>", "how many cases may wait for a model at once", positive)
    .option("--rate <n>", "the most requests a minute to each model that plays cases", positive)
    .option("--run <dir>", "the run's directory (default: in .harde/runs, named after the inputs)")
    .option("--fresh", "discard what an earlier run with the same inputs has done")
    .optionsGroup("The proposer:")
    .addOption(
      new Option("--proposer <kind>", "(default: builtin, unless a model or a command is named)").choices([
        "builtin",
        "openai",
        "command",
      ]),
    )
    .addOption(
      new Option("--proposer-model <name>", "the model of `openai` (default: the monitor's)").conflicts(
        "proposerCommand",
      ),
    )
    .option("--proposer-context <tokens>", "the size of that model's context (default: 32000)", positive)
    .option("--proposer-command <line>", "the shell command of `command`, which finds its task in TASK.md")
    .option("--proposer-env <name>", "a variable to pass to that command; repeat it for more", repeated)
    .option("--proposer-read <path>", "a path that it may read in the sandbox; repeat it for more", repeated)
    .option(
      "--proposer-timeout <time>",
      "how long one request, or one run of the command, may take (default: 10m and 30m)",
    )
    .option("--no-sandbox", 'run the command without bubblewrap; its evidence then says "not isolated"')
    .optionsGroup("Models:");
  addModelRoles(command)
    .option("--guard-model <name>", "the model of the ts-flow method (default: the monitor's)")
    .option("--model-body <json>", "fields to add to each request of the monitor and the agent", jsonObject)
    .option("--model-timeout <time>", "how long the monitor, the agent or the judge may take to answer (default: 60s)")
    .optionsGroup("The winner:")
    .option("--save [name]", "write it into the work tree as this harness (default: in place of the initial one)")
    .option("--pr", "commit it to a branch, and open a pull request");
  return addProposalOptions(command);
}
