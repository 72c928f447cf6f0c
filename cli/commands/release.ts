import { type Command, Option } from "commander";
import { DAY } from "../../release/duration.ts";
import { CHANNELS, promote, renew, rollBack, withdraw } from "../../release/publish/channels.ts";
import type { CommitOptions } from "../../release/publish/commit.ts";
import { type Edit, type Publication, publish, visitDestination } from "../../release/publish/publish.ts";
import { HardeError, usage } from "../../runtime/errors.ts";
import { openForge } from "../forge.ts";
import { printer, printFailure, progress } from "../print.ts";
import { addPublishOptions, publishOptionsOf } from "../release/options.ts";
import { showPublication } from "../release/publication-view.ts";

interface Options extends CommitOptions {
  channel?: string;
  github?: boolean;
  promote?: string;
  rollback?: string | true;
  withdraw?: string;
  reason?: string;
  replacement?: string;
  renew?: boolean;
}

const ACTIONS = ["promote", "rollback", "withdraw", "renew", "ref"];
const action = (flags: string, summary: string) => {
  const option = new Option(flags, summary);
  return option.conflicts(ACTIONS.filter((name) => name !== option.name()));
};

/** The change that the options ask for, unless it is a new release. */
function maintenance(options: Options): Edit | undefined {
  const { channel, rollback, reason, replacement } = options;
  if (options.withdraw !== undefined) return withdraw(options.withdraw, reason || undefined, replacement);
  if (reason || replacement) throw usage("--reason and --replacement go with --withdraw");
  if (options.promote !== undefined) return promote(options.promote, channel);
  if (rollback !== undefined) return rollBack(rollback === true ? undefined : rollback || undefined, channel);
  return options.renew ? renew : undefined;
}

/** A scheduled renewal fails for this, since nobody reads the log of a job that passes. */
function warnOfRootExpiry({ rootExpires }: Publication, { renew }: Options): void {
  if (Date.parse(rootExpires) > Date.now() + 30 * DAY) return;
  progress(`The root expires at ${rootExpires}, and then no agent can update. Run \`skills keys renew\`.`);
  if (renew) process.exitCode = 1;
}

async function release(command: Command, options: Options): Promise<void> {
  const print = printer(command, { pretty: showPublication });
  const target = publishOptionsOf(command);
  const { directory } = target;
  const github = options.github ? await openForge(directory) : undefined;
  let edit = maintenance(options);
  const isMaintenance = edit !== undefined;
  if (!edit) {
    const { verifiedRelease } = await import("../release/verified.ts");
    const result = await verifiedRelease({ ...options, directory, github });
    if (result instanceof HardeError) {
      printFailure(command.parent ?? command, result);
      process.exitCode = 1;
      return;
    }
    edit = result;
  }
  const publication = await publish(target, edit);
  let url: string | undefined;
  if (github && publication.version && !target.dryRun) {
    progress(`${publication.summary}. Updating the forge's release.`);
    const { announce } = await import("../../release/publish/announce.ts");
    const { published } = await visitDestination(target);
    url = await announce(github, published, publication.version).catch((error) => {
      // Agents follow the signed metadata, so an operator in a hurry must not be told that a withdrawal has failed.
      if (!isMaintenance || !(error instanceof HardeError)) throw error;
      progress(`Agents will follow. Only the release's page is out of date: ${error.problems[0]?.message}`);
      return undefined;
    });
  }
  print({ ...publication, url });
  warnOfRootExpiry(publication, options);
}

export function define(command: Command): void {
  addPublishOptions(command)
    .addOption(new Option("--channel <name>", "the channel to move (default: stable)").choices(CHANNELS))
    .option("--github", "record pull requests and approvers, and make a GitHub release with the evidence")
    .option("--branch <name>", "the protected branch (default: origin's default, or main)")
    .addOption(action("--ref <ref>", "the commit to release (default: HEAD)"))
    .addOption(action("--promote <version>", "put an existing release on the channel"))
    .addOption(action("--rollback [version]", "move the channel back, by default one release"))
    .addOption(action("--withdraw <version>", "stop every agent from running it, locked or in mid-session"))
    .option("--reason <text>", "why it is withdrawn")
    .option("--replacement <version>", "what its agents run instead (default: its channel's last good release)")
    .addOption(action("--renew", "sign the metadata again before it expires"))
    .action((options: Options) => release(command, options));
}
