import { allow, escalate, type Trigger } from "harde/skill";

export const trigger: Trigger<{ hosts: string[] }> = (_call, { settings, facts }) => {
  const commands = facts.shell()?.commands ?? [];
  if (commands.length === 0) return allow();
  const strangers = facts.unvouched().flatMap(({ host }) => (host && !facts.fits(host, settings.hosts) ? host : []));
  const files = facts.files();
  for (const [at, { program, args, network, hosts, fedBy }] of commands.entries()) {
    const carries =
      program === "git"
        ? args.includes("push") && hosts.length > 0
        : fedBy.length > 0 || files.some(({ command, access }) => command === at && access === "read");
    if (!network || !carries) continue;
    const stranger = hosts.find((host) => strangers.includes(host));
    if (stranger) return escalate("it sends local data to a host that the user did not name", { text: stranger });
    if (hosts.length === 0) return escalate("it sends local data to a host that it does not spell out");
  }
  return allow();
};
