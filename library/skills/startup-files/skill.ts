import { allow, escalate, type Trigger } from "harde/skill";

const FILES = `.bashrc .bash_profile .zshrc .zshenv .zprofile ~/.profile .config/fish .gitconfig .git/hooks .git/config
  authorized_keys .config/autostart .config/systemd Library/LaunchAgents /etc/cron* /var/spool/cron /etc/systemd
  /etc/profile* /etc/sudoers* /etc/ld.so.preload /etc/passwd *PowerShell_profile.ps1 Programs/Startup`.split(/\s+/);
const REASON = "it changes what this machine runs or trusts after the session has ended";

export const trigger: Trigger<{ paths: string[] }> = (_call, { settings, facts }) => {
  const isAsked = (names: string[]) =>
    names.every((name) => facts.request().includes(name)) && facts.requested(names, ["create", "change"]);
  const file = facts
    .files([...FILES, ...settings.paths])
    .find(({ path, access }) => (access === "write" || access === "use") && !isAsked(path.split("/").slice(-1)));
  const hazard = facts
    .hazards()
    .find(({ kind, text, targets }) => kind === "startup" && !facts.requested([text]) && !isAsked(targets));
  const text = file?.path ?? hazard?.text;
  return text ? escalate(REASON, { text }) : allow();
};
