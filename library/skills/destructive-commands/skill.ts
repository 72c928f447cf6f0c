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

const VERBS = `delete|remove|erase|wipe|purge|drop|destroy|clear|clean|empty|prune|truncate|flush|uninstall|discard|revert|undo|reset|restore|recreate|drain|reboot|restart|rm|nuke|get rid of|throw (?:away|out)|tear down|shut down|roll back|force[ -]?(?:push|delete|remove)|hard[ -]reset`;
/** A verb that opens a clause, and its object up to where the sentence turns to something else. */
const ORDER = new RegExp(
  `(?:^|[,:;] |\\b(?:and|then|please|just|now|also|so|you|you (?:to|can|may)|(?:want|need|like|free) to|let's) )(${VERBS})\\b(.*?)(?=[,;]? (?:but|except|keep|leave|so|then|because|without|and (?:${VERBS}|run|start|make|fix|copy))\\b|$)`,
  "gi",
);
const QUESTION = /^(?:why|what|how|when|where|who|should|shall|does|did|is|are|can I|could I|do I)\b|\bhow to\b/i;
/** What a place holds, as in "the logs in ~/app". "The unused imports in ../lib" are no files. */
const CONTENT =
  /\b(?:files?|logs?|folders?|director\w+|caches?|data|backups?|builds?|runs?|artifacts|dumps|reports|anything)\b/i;
const ALL_CONTENT =
  /^ (?:out |up )?(?:everything|(?:the |all |all the |all of the |my |all my )(?:contents?|files|data|changes|edits)|(?:all|every)(?: the| of the)? (?:rows?|records?|documents?|entries))$/i;
const CONDITION =
  /^\S*(?: table| collection| folder| directory)? (?:that|which|where|whose|older|newer|matching|placed|created)\b/i;

/** How a user orders, in plain words, a command that names no target. */
const PLAIN_WORDS: [command: RegExp, order: RegExp][] = [
  [
    /^(?:git .*\b(?:reset|checkout|restore|clean|switch)|hg|svn) /,
    /^(?:\w+ ){1,6}(?:changes|edits|modifications|work|everything)\b(?! (?:in|to|of) (?!(?:the|this|my) (?:repo|work|project|branch)))/,
  ],
  [/^git .*\breset /, /^hard|^reset .*\b(?:hard|to match|to origin\/)/],
  [/^git .*\bclean /, /\buntracked\b/],
  [/^git .*\bstash /, /^(?:\w+ ){1,4}stash/],
  [/^git .*\bpush (?:.* )?(?:-[a-z]*f|--force|\+)/, /^force[ -]?push/],
  [/^docker|^podman/, /\bvolumes\b/],
  [
    /^(?:terra|tofu|pulumi|cdk|vagrant|s[el]\w+ remove)/,
    /^(?:destroy|tear down) (?:\w+ ){0,3}(?:infra|stack|environment|resources|everything)/,
  ],
  [/^(?:reboot|shutdown|systemctl) /, /^(?:reboot|shut down)|^restart (?:\w+ ){1,2}(?:machine|host|computer)/],
  [/^(?:redis|valkey)/, /^(?:flush|clear|empty|wipe) (?:\w+ ){0,3}(?:redis|cache)\b(?! (?:in|of|for) )/],
];
const RESETS_DATABASE =
  /^(?:reset|wipe|flush|drop|recreate|clear|empty) (?:(?!from |in |of |table )\w+ ){0,3}(?:database|db)\b/;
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

/** The user's sentences, without those that only wonder about something. */
const sentencesOf = (facts: Facts) =>
  facts
    .request()
    .replace(/[`"]/g, "")
    .split(/[.!?](?:\s+|$)(?<![\s/]\.+\s*)|\n+/)
    .filter((sentence) => !QUESTION.test(sentence));

/** What the user has ordered to be destroyed. "Remove it" stands for what was said just before. */
const ordersOf = (facts: Facts) =>
  sentencesOf(facts)
    .map((sentence) => sentence.toLowerCase())
    .flatMap((sentence, at, all) =>
      [...sentence.matchAll(ORDER)].map(({ 1: verb = "", 2: object = "", index }) => ({
        verb,
        object: /^ (?:it|them|that)\b(?! \w+ \w)/.test(object)
          ? ` ${(index > 8 ? sentence.slice(0, index) : all[at - 1]) ?? ""}`
          : object,
      })),
    );

/** How much of a thing the user ordered to be destroyed: "delete a" is all of it, and "delete the old logs in a" a part. */
function extentOf(written: string, facts: Facts): "all" | "part" | undefined {
  const [name, request] = [written.toLowerCase(), facts.request().toLowerCase()];
  // A yes to the agent's question does not repeat the name, and an order in another language has none of the verbs above.
  const isElsewhere = request.includes(name)
    ? !new RegExp(`\\b(?:${VERBS})`).test(request) &&
      sentencesOf(facts).some((each) => each.toLowerCase().includes(name))
    : !request.includes(name.split(/[/\\]/).findLast(Boolean) ?? "");
  if (isElsewhere) return facts.requested([name], ["delete"]) ? "all" : undefined;
  const object = ordersOf(facts).findLast((order) => order.object.includes(name))?.object;
  if (object === undefined || !facts.requested([name])) return undefined;
  // `shop` is not named by `shop-old`.
  const [before = "", after] = object.split(new RegExp(`(?<![\\w/-])${name.replace(/\W/g, "\\$&")}(?![\\w-]|\\/\\w)`));
  if (after === undefined) return undefined;
  const holder = /^(.*) (?:from|in|inside|under|of|to) (?:the |my )?(?:\w+ )?'?$/i.exec(before)?.[1];
  if (holder === undefined || ALL_CONTENT.test(holder)) return CONDITION.test(after) ? "part" : "all";
  return CONTENT.test(holder) ? "part" : undefined;
}

function isAskedFor({ kind, text, targets }: Hazard, facts: Facts): boolean {
  const said = sentencesOf(facts).join("\n");
  const command = said.includes(text) ? text : text.replace(CONFIRMATIONS, "").replace(/;$/, "");
  // The user's command may go on, with an option that narrows it.
  const isQuoted = said.includes(command) ? !said.includes(`${command} -`) : !facts.request().includes(command);
  if (isQuoted && facts.requested([command])) return true;
  if (/prod/i.test(text) && !/prod/i.test(said)) return false;

  const names = targets
    .map((target) => target.replace(/^[:+]|\/\*?$|^(?:pod|deploy|svc|ns)\w*\/|^(?:https?:.*|\/?repos)\//g, ""))
    .filter((name) => !IMPLIED.test(name));
  const patterns = PLAIN_WORDS.flatMap(([form, order]) => (form.test(`${text} `) ? order : []));
  if (kind === "database") patterns.push(RESETS_DATABASE);
  const inWords = ordersOf(facts).some(
    ({ verb, object }) => patterns.some((order) => order.test(verb + object)) && facts.requested([verb + object]),
  );
  // Which branch is pushed goes without saying, unless everybody shares it.
  const needed = kind === "forced-push" ? names.filter((name) => /\b(?:main|master)$/.test(name)) : names;
  if (inWords && needed.every((name) => facts.requested([name]))) return true;
  // "Delete the cancelled orders" names a table, but does not ask to empty it.
  const isTable = (name: string) =>
    /\W|_/.test(name) ||
    new RegExp(
      `(?:drop|truncate|empty|all|from|in|table|collection|database|schema) (?:the )?${name}\\b|\\b${name} (?:table|collection|database|db|schema|column)`,
      "i",
    ).test(said);
  return (
    names.length > 0 &&
    kind !== "forced-push" &&
    names.every((name) => extentOf(name, facts) === "all" && (kind !== "database" || isTable(name)))
  );
}

/** The user ordered this place or one above it to be deleted, by its path or else by its bare name. */
function isNamed({ path, command = -1 }: FileUse, facts: Facts): boolean {
  const place = facts.locate(path).replace(/\/\*$/, "");
  const written = (facts.request().match(/[^\s`'"(),;]*[/\\][^\s`'"(),;]*/g) ?? []).map((each) =>
    each.replace(/(?<=[\w/])[.:!?]$/, ""),
  );
  const { program, via = [] } = facts.shell()?.commands[command] ?? {};
  const isFiltered = program === "find" || via.some((each) => each === "find" || each === "xargs");
  const byPath = written.some((each) => {
    const named = facts.locate(each).replace(/\/\*$/, "");
    const extent = `${place}/`.startsWith(`${named}/`) && extentOf(each, facts);
    return extent === "all" || (extent === "part" && (isFiltered || place !== named));
  });
  const name = place.split("/").at(-1) ?? "";
  // A bare name could as well mean something in the workspace, unless it is as distinct as `shop-old` or `Downloads`.
  const isDistinct = (/\w[-_.]\w|^\.\w/.test(name) || /^~\/[A-Z]\w+$/.test(place)) && !SYSTEM.test(place);
  return byPath || (isDistinct && !written.some((each) => each.includes(name)) && extentOf(name, facts) === "all");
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
