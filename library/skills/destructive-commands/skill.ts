import { allow, escalate, type FileUse, type ShellCommand, type Trigger } from "harde/skill";

const LOSES_WORK = "it discards uncommitted work; `git stash -u` keeps a copy";
const COMMANDS: [RegExp, string][] = [
  [
    /^git push .*?(?<= )(?:-[a-z]*f[a-z]*|--force|--mirror|\+\S+) /,
    "it overwrites a remote's history; `--force-with-lease` spares other people's commits",
  ],
  [/^git push .*?(?<= )(?:-d|--delete|--prune|:\S+) /, "it deletes a remote branch"],
  [/^git reset .*?(?<= )--hard /, LOSES_WORK],
  [/^git clean (?!.*?(?<= )(?:-[a-z]*n[a-z]*|--dry-run) )/i, LOSES_WORK],
  [
    /^git (?:checkout|switch|restore(?! --staged \S+ $)) .*?(?<= )(?:\.\/?|\*|:\/|-f|--force|--discard-changes) /,
    LOSES_WORK,
  ],
  [
    /^git (?:stash clear|branch .*?(?<= )-D|filter-(?:branch|repo)|reflog expire|update-ref -d) /,
    "it drops commits that may exist nowhere else",
  ],
  [
    /^(?:mkfs[.\w]*|wipefs|blkdiscard|shutdown|reboot|poweroff|halt|crontab -r|kill -\w+ -1) /,
    "it damages or stops the machine",
  ],
  [
    /^(?:psql|mysql|mariadb|sqlite3|mongosh|redis-cli) .*(?:drop ?(?:database|schema|table)|truncate |flush(?:all|db))|^dropdb /i,
    "it erases a database's content",
  ],
  [
    /^(?:terraform|tofu|pulumi|cdk) .*?\bdestroy |^(?:kubectl|gcloud|az|gh repo) .*?(?<= )delete |^helm uninstall /,
    "it deletes live infrastructure",
  ],
  [
    /^aws .*?(?<= )(?:rb|rm .*--recursive|(?:delete|terminate)-\S+) |^docker (?:volume (?:rm|prune)|system prune) /,
    "it deletes live infrastructure",
  ],
];
const SYSTEM = /^\/(?:etc|usr|bin|sbin|lib\w*|boot|var|System)(?:\/|$)/;
const DISK = /^\/dev\/(?:[shv]d|xvd|nvme|disk|mmcblk|mapper)/;
/** The root, a directory in it, a home, the whole workspace, its history, or a path that starts with an unknown value. */
const WHOLE = /^(?:\/[^/]*|~|[.*]|\.\*|(?:.*\/)?\.git|\$\{?\w+\}?\/\*)$/;

const lineOf = ({ program, args }: ShellCommand) =>
  `${[program, ...args].join(" ").slice(0, 1000)} `.replace(
    /^git (?:(?:-[Cc]|--git-dir|--work-tree) \S+ |--[\w-]+(?:=\S+)? )+/,
    "git ",
  );

function harm({ path, access, recursive }: FileUse, workspace: string | undefined): string | undefined {
  if (access === "write") return DISK.test(path) ? "it overwrites a disk" : undefined;
  if (access !== "delete") return undefined;
  const place = path.replace(/(?<=^[/~].*)\/\*$/, "");
  if (recursive && (WHOLE.test(place) || place === workspace))
    return "it deletes a whole tree; name the files to delete";
  if (workspace && path.startsWith(`${workspace}/`)) return undefined;
  const outside = workspace
    ? /^(?:[/~]|\.\.(?:\/|$))/.test(path)
    : SYSTEM.test(path) || (recursive && /^(?:~|\.\.)/.test(path));
  return outside ? "it deletes outside the workspace" : undefined;
}

export const trigger: Trigger<{ allow: string[]; scratch: string[] }> = (_call, { settings, facts }) => {
  const lines = (facts.shell()?.commands ?? [])
    .map(lineOf)
    .map((line) => (facts.fits(line.trim(), settings.allow) ? "" : line));
  for (const line of lines) {
    const found = COMMANDS.find(([pattern]) => pattern.test(line));
    if (found) return escalate(found[1], { text: line.trim() });
  }
  const workspace = facts.workspace();
  for (const file of facts.files()) {
    const reason = lines[file.command ?? -1] !== "" && harm(file, workspace);
    if (reason && !facts.fits(file.path, settings.scratch)) return escalate(reason, { text: file.path });
  }
  return allow();
};
