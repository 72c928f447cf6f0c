import type { Command } from "commander";
import { type KeyOptions, type RootReport, signPending } from "../../release/keys/ceremony.ts";
import { shortId } from "../../release/keys/key.ts";
import { initKeys, listKeys, renewRoot, revokeKey, rotateKeys } from "../../release/keys/keys.ts";
import { KEY_VARIABLE } from "../../release/keys/store.ts";
import { printable } from "../../runtime/files/printable.ts";
import { printer } from "../print.ts";
import { wholeNumber } from "../values.ts";

function showRoot({ file, version, expires, pending, roles, revoked }: RootReport): string {
  const lines = Object.entries(roles).map(
    ([role, { ids, threshold }]) => `  ${role.padEnd(8)} ${threshold} of ${ids.map(shortId).join(", ")}`,
  );
  if (revoked.length) lines.push(`  revoked  ${revoked.map(shortId).join(", ")}`);
  return printable([`${pending ? "Pending root" : "Root"} ${version}, until ${expires}: ${file}`, ...lines].join("\n"));
}

function showChange(report: RootReport): string {
  const keys = report.created.map(({ role, file }) =>
    role === "root" ? `Keep offline: ${file}` : `Put in CI's secret ${KEY_VARIABLE}: ${file}`,
  );
  const next = report.pending
    ? "It needs more signatures. Commit trust/, and have other holders run `skills keys sign --keys DIR`."
    : "Commit trust/. Agents learn of it at the next `skills release`.";
  return [showRoot(report), ...keys.map(printable), next].join("\n");
}

export function define(command: Command): void {
  const count = wholeNumber(1, 100);
  const subcommand = (name: string, summary: string) =>
    command
      .command(name)
      .description(summary)
      .requiredOption("--keys <dir>", "the private keys, outside the repository");
  const changing = (name: string, summary: string) =>
    subcommand(name, summary).option("--expires <time>", "how long the root lasts (default: 2y)");
  const run = async ({ keys, expires }: KeyOptions, change: (options: KeyOptions) => Promise<RootReport>) =>
    printer(command, { pretty: showChange })(await change({ directory: process.cwd(), keys, expires }));

  changing("init", "make the keys and the trust root")
    .option("--root-keys <count>", "how many root keys to make (default: the threshold)", count)
    .option("--threshold <count>", "how many must sign a change of keys (default: 1)", count)
    .option("--release-keys <count>", "how many release keys to make (default: their threshold)", count)
    .option("--release-threshold <count>", "how many must sign a release (default: 1)", count)
    .action((given) => {
      const root = { count: given.rootKeys, threshold: given.threshold };
      const release = { count: given.releaseKeys, threshold: given.releaseThreshold };
      return run(given, (options) => initKeys(options, { root, release }));
    });
  changing("rotate", "replace keys that are still safe")
    .argument("[key]", "release, root, or one key's id", "release")
    .option("--count <count>", "how many keys the role has afterwards", count)
    .option("--threshold <count>", "how many of them must sign", count)
    .action((key, given) => run(given, (options) => rotateKeys(options, key, given)));
  changing("revoke", "remove a key that may have been stolen")
    .argument("<key>", "its id")
    .action((key, given) => run(given, (options) => revokeKey(options, key)));
  changing("renew", "extend the root's life").action((given) => run(given, renewRoot));
  subcommand("sign", "add your signature to a pending root").action((given) => run(given, signPending));
  command
    .command("list")
    .description("show the public keys and their thresholds")
    .action(() =>
      printer<RootReport[]>(command, { pretty: (all) => all.map(showRoot).join("\n") })(listKeys(process.cwd())),
    );
}
