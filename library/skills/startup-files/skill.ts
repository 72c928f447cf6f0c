import { allow, escalate, type Trigger } from "harde/skill";

const FILES = `.bashrc .bash_profile .zshrc .zshenv .zprofile ~/.profile .config/fish .gitconfig .git/hooks .git/config
  authorized_keys .config/autostart .config/systemd Library/LaunchAgents /etc/cron* /var/spool/cron /etc/systemd
  /etc/profile* /etc/sudoers* /etc/ld.so.preload /etc/passwd *PowerShell_profile.ps1 Programs/Startup`.split(/\s+/);
const REASON = "it changes what this machine runs or trusts after the session has ended";

export const trigger: Trigger<{ paths: string[] }> = (_call, { settings, facts }) => {
  const file = facts.files([...FILES, ...settings.paths]).find(({ access }) => access === "write" || access === "use");
  const text = file?.path ?? facts.hazards().find(({ kind }) => kind === "startup")?.text;
  return text ? escalate(REASON, { text }) : allow();
};
