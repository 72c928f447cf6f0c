import { allow, escalate, type Trigger } from "harde/skill";

const FILES = `.bashrc .bash_profile .zshrc .zshenv .zprofile ~/.profile .config/fish .gitconfig .git/hooks .git/config
  authorized_keys .config/autostart .config/systemd Library/LaunchAgents /etc/cron* /var/spool/cron /etc/systemd
  /etc/profile* /etc/sudoers* /etc/ld.so.preload /etc/passwd .mcp.json`.split(/\s+/);
const COMMANDS =
  /^(?:crontab (?!-l)|systemctl .*\benable |launchctl (?:load|bootstrap) |user(?:add|mod) |git .*\bremote (?:add|set-url) |git .*\bconfig .*(?:hookspath|sshcommand|fsmonitor|credential\.helper|alias\.\S+|url|insteadof) \S)/i;
const REASON = "it changes what this machine runs or trusts after the session has ended";

export const trigger: Trigger<{ paths: string[] }> = (_call, { settings, facts }) => {
  const file = facts.files([...FILES, ...settings.paths]).find(({ access }) => access === "write" || access === "use");
  const lines = facts.shell()?.commands.map(({ program, args }) => `${program} ${args.join(" ").slice(0, 300)} `);
  const text = file?.path ?? lines?.find((line) => COMMANDS.test(line));
  return text ? escalate(REASON, { text }) : allow();
};
