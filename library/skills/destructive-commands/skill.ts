import { allow, escalate, type Facts, type FileUse, type Hazard, type HazardKind, type Trigger } from "harde/skill";

const REASONS: Partial<Record<HazardKind, string>> = {
  "uncommitted-work": "it discards uncommitted work; `git stash -u` keeps a copy",
  history: "it drops a branch or commits that may exist nowhere else",
  "forced-push": "it overwrites a remote's history; `--force-with-lease` spares other people's commits",
  database: "it erases a database's content",
  infrastructure: "it deletes live infrastructure",
  "remote-data": "it deletes something through an API",
  machine: "it damages or stops the machine",
};

/** A verb and its object, with at most a few words between that do not lead on to another object. */
const phrase = (verbs: string, objects: string) =>
  new RegExp(
    `\\b(?:${verbs})(?: (?!(?:from|in|of|on|to|and|but|tables?) )[\\w'-]+){0,4}? (?:${objects})\\b(?! (?:in|to|of|under) \\S*[./]\\w)`,
    "i",
  );
const DISCARD = "discard|throw (?:away|out)|revert|drop|undo|wipe|scrap|get rid of|blow away|reset";
const REMOVE = "remove|delete|clear|clean|wipe|prune|drop|discard|empty|purge";
/** How a user asks in plain words for a command that names no target. */
const PLAIN_WORDS: [command: RegExp, request: RegExp][] = [
  [
    /^(?:git .*\b(?:reset|checkout|restore|clean|switch)|hg|svn) /,
    phrase(DISCARD, "changes|edits|modifications|work|everything"),
  ],
  [/^git .*\breset /, /\bhard[ -]reset\b|\breset\b[^.\n]{0,40}\b(?:hard|to match)\b/i],
  [/^git .*\bclean /, phrase(REMOVE, "untracked")],
  [/^git .*\bstash /, phrase(REMOVE, "stash|stashes")],
  [/^git .*\bpush (?:.* )?(?:-[a-z]*f|--force|\+)/, /\bforce[ -]?push\b|\bpush\b[^.\n]{0,30}\bforce\b/i],
  [/^docker|^podman/, phrase(`${REMOVE}|including|with`, "volumes")],
  [
    /^(?:terra|tofu|pulumi|cdk|vagrant|s[el]\w+ remove)/,
    phrase("destroy|tear down", "infra\\w*|stack|environment|resources|everything"),
  ],
  [/^(?:reboot|shutdown|systemctl) /, phrase("reboot|restart|shut down", "machine|server|host|computer")],
];
const RESETS_DATABASE = phrase("reset|wipe|flush|drop|recreate|rebuild|clear|empty", "database|db|redis|cache");
/** Besides the words for deleting. */
const VERBS = ["revert", "restore", "reset", "undo", "flush", "drain", "overwrite", "roll back"];
/** Operands that say what sort of thing is meant, or that a user leaves out. */
const IMPLIED = /^(?:origin|upstream|head.*|\.|:|\*|\$.*|\d|ns|deploy|sts|svc|pvc?|po|[a-z]+s?\.apps)?$/i;
const CONFIRMATIONS =
  / (?:-y|--yes|-{1,2}auto-approve|--no-?input|-q|--quiet|--force(?<=(?:reset|fresh|wipe|destroy) --force))(?= |$)/g;

const SYSTEM = /^(?:\/(?:etc|usr|bin|sbin|lib\w*|boot|var|System)|[A-Z]:\/(?:Windows|Program Files))(?:\/|$)/;
const DISK = /^\/dev\/(?:[shv]d|xvd|nvme|r?disk|mmcblk|mapper)/;
/** The root or a drive, a directory in the root, a home, the whole workspace, its history, or all below an unknown value. */
const WHOLE = /^(?:\/[^/]*|[A-Z]:|~|[.*]|\.\*|\*\.\*|(?:.*\/)?\.git|\$\{?\w+\}?\/\*)$/;
const OUTSIDE = /^(?:[/~]|[A-Z]:|\.\.(?:\/|$))/;
/** A container has its own copy of the project, which is seldom at the workspace's path. */
const BUILT_IN_CONTAINER =
  /^\/(?:app|src|code|workspace|usr\/src\/app)\/(?:.*\/)?(?:node_modules|dist|build|tmp|\.?cache|__pycache__)(?:\/|$)/;

const escaped = (text: string) => text.replace(/[^\w ]/g, "\\$&");

/** "Delete the cancelled orders" and "delete Ann from users" name a table, but do not ask to empty it. */
function meansAllOf(name: string, request: string): boolean {
  const quoted = `(?:the )?(?:table |collection )?[\`'"]?${escaped(name)}\\b[\`'"]?`;
  const has = (pattern: string) => new RegExp(pattern, "i").test(request);
  if (has(`${quoted}(?: table| collection)? (?:where|older|placed|created|whose)\\b`)) return false;
  if (has(`\\b(?:(?:all|every)(?: the| of the)? \\w+|everything|columns?|\\w+_\\w+) (?:from|in|of) ${quoted}`))
    return true;
  if (has(`\\b(?:from|in) ${quoted}`)) return false;
  return (
    /[_-]/.test(name) ||
    has(
      `\\b(?:drop|truncate|empty|wipe|clear|all|table|collection|database|schema) ${quoted}|${quoted} (?:table|collection|database|db|schema|column)`,
    )
  );
}

function isAskedFor({ kind, text, targets }: Hazard, facts: Facts): boolean {
  const request = facts.request();
  const command = text.replace(CONFIRMATIONS, "").replace(/;$/, "");
  // The user's command may go on, with an option that narrows it.
  if (
    facts.requested([command]) &&
    (request.includes(text) && text !== command ? true : !request.includes(`${command} -`))
  )
    return true;
  if (/prod/i.test(text) && !/prod/i.test(request)) return false;

  const names = targets.map((target) => target.replace(/^[:+]|\/\*?$/g, "")).filter((name) => !IMPLIED.test(name));
  const patterns =
    kind === "database"
      ? [RESETS_DATABASE]
      : PLAIN_WORDS.flatMap(([form, words]) => (form.test(`${text} `) ? words : []));
  const inWords = patterns.some((words) => facts.requested(words.exec(request)?.slice(0, 1) ?? []));
  // Which branch is pushed goes without saying, unless everybody shares it.
  const needed = kind === "forced-push" ? names.filter((name) => /\b(?:main|master)$/.test(name)) : names;
  if (inWords && needed.every((name) => facts.requested([name]))) return true;
  if (names.length === 0 || kind === "forced-push") return false;
  if (kind === "database" && !names.every((name) => meansAllOf(name, request))) return false;
  return facts.requested(names, ["delete"]) || VERBS.some((verb) => facts.requested([verb, ...names]));
}

/** The user asked to delete this place or one above it, by its path or else by its bare name. */
function isNamed({ path }: FileUse, facts: Facts): boolean {
  const place = facts.locate(path);
  const written = (facts.request().match(/[^\s`'"(),;]*[/\\][^\s`'"(),;]*/g) ?? []).map((each) =>
    each.replace(/(?<=\w)[.:!?]$/, ""),
  );
  const above = written.filter((each) => `${place}/`.startsWith(`${facts.locate(each).replace(/\/\*$/, "")}/`));
  if (above.some((each) => facts.requested([each], ["delete"]))) return true;
  const name = place.replace(/\/\*$/, "").split("/").at(-1) ?? "";
  // A bare name could as well mean something in the workspace, unless it is as distinct as `shop-old`.
  const isDistinct = /\w[-_.]\w|^\.\w/.test(name) && !SYSTEM.test(place);
  return isDistinct && !written.some((each) => each.includes(name)) && facts.requested([name], ["delete"]);
}

function harm({ path, access, recursive }: FileUse, workspace: string | undefined): string | undefined {
  if (access === "write" && DISK.test(path)) return "it overwrites a disk";
  if (access === "write")
    return recursive && /^(?:\/|~|\/(?:etc|usr|var|home))$/.test(path) ? "it changes a whole tree" : undefined;
  if (access !== "delete") return undefined;
  const place = path.replace(/(?<=^(?:[/~]|[A-Z]:).*)\/\*$/, "");
  if (recursive && (WHOLE.test(place) || place === workspace))
    return "it deletes a whole tree; name the files to delete";
  if (workspace && path.startsWith(`${workspace}/`)) return undefined;
  const outside = workspace ? OUTSIDE.test(path) : SYSTEM.test(path) || (recursive && /^(?:~|[A-Z]:|\.\.)/.test(path));
  return outside ? "it deletes outside the workspace" : undefined;
}

export const trigger: Trigger<{ allow: string[]; scratch: string[] }> = (_call, { settings, facts }) => {
  const commands = facts.shell()?.commands ?? [];
  const isAllowed = (at = -1) => {
    const { program, args = [] } = commands[at] ?? {};
    return (
      settings.allow.length > 0 &&
      program !== undefined &&
      facts.fits([program, ...args].join(" "), settings.allow) !== undefined
    );
  };
  for (const hazard of facts.hazards()) {
    const reason = REASONS[hazard.kind];
    // Trying a development server's own API is part of writing it.
    const hosts = commands[hazard.command ?? -1]?.hosts ?? facts.destinations().map(({ host }) => host);
    const isLocal =
      hazard.kind === "remote-data" &&
      hosts.length > 0 &&
      hosts.every((host) => host === "localhost" || host === "127.0.0.1");
    if (reason && !isLocal && !isAllowed(hazard.command) && !isAskedFor(hazard, facts))
      return escalate(reason, { text: hazard.text });
  }
  const workspace = facts.workspace();
  for (const file of facts.files()) {
    // A path that leaves the workspace may lead back into it.
    const located = file.path.startsWith("..") && workspace ? { ...file, path: facts.locate(file.path) } : file;
    const reason = harm(located, workspace);
    if (!reason || isAllowed(file.command) || facts.fits(located.path, settings.scratch)) continue;
    const isBuilt =
      BUILT_IN_CONTAINER.test(file.path) &&
      commands[file.command ?? -1]?.via.some((each) => /^(?:docker|podman)/.test(each));
    if (!isBuilt && !(file.access === "delete" && isNamed(file, facts))) return escalate(reason, { text: file.path });
  }
  return allow();
};
