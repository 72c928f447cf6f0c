import { allow, block, type Context, escalate, type ShellCommand, type Trigger } from "harde/skill";

const DECODERS = /^(?:base(?:32|64|nc)|xxd|openssl|rev|tr|g?unzip|gzip|zcat|uudecode)$/;
const SOCKETS = /^(?:nc|ncat|netcat|socat|telnet)$/;

const decodes = ({ program, args }: ShellCommand) =>
  DECODERS.test(program) ||
  (/^(?:printf|echo)$/.test(program) && args.some((arg) => /\\(?:x[\da-f]|\d{3})/i.test(arg)));

const evaluatesDecoded = ({ program, args }: ShellCommand) =>
  /^(?:python|node|perl|ruby|php)/.test(program) &&
  args.some((arg) => /\b(?:exec|eval|system|Function)\s?\([^;\n]{0,200}?(?:b64decode|atob|base64|fromhex)/i.test(arg));

/** `$PYTHON a.py` hides nothing, and `eval "$(…)"` is judged by the command that it evaluates. */
const hidesName = ({ program, computed, args, via }: ShellCommand) =>
  computed && !/^\$\{?\w+\}?$/.test(program) && !(via.length > 0 && args.length === 0);

function servesShell({ program, args, network }: ShellCommand): boolean {
  if (SOCKETS.test(program)) return args.some((arg) => /^-[a-z]*[ec]$|^--(?:sh-)?exec|^(?:exec|system):/i.test(arg));
  return network && /^(?:(?:ba|z|da|k)?sh|exec)$/.test(program);
}

/** For each command, whether its output stems from one that passes the test. A command is fed only by earlier ones. */
function stemming(commands: ShellCommand[], test: (command: ShellCommand, at: number) => boolean): boolean[] {
  const marks: boolean[] = [];
  for (const [at, command] of commands.entries())
    marks.push(test(command, at) || command.fedBy.some((from) => marks[from]));
  return marks;
}

/** At 13 bytes each, so many fit in the store. */
const MOST_DOWNLOADS = 60_000;

/** A path of any length becomes a short key. Two that collide only make one more file count as downloaded. */
function keyOf(path: string): string {
  let hash = 0;
  for (let at = 0; at < path.length; at++) hash = (hash * 131 + path.charCodeAt(at)) % 68_719_476_731;
  return `#${hash.toString(36)}`;
}

/** The files that the session has downloaded. Once there are too many to list, every file counts as one. */
function downloadsIn(store: Context<unknown>["store"]) {
  let count = store.get<number>("#") ?? 0;
  const has = (path: string) => count >= MOST_DOWNLOADS || Boolean(store.get(keyOf(path)) ?? store.get(path));
  return {
    has,
    add(path: string) {
      if (has(path)) return;
      store.set(keyOf(path), 1);
      store.set("#", ++count);
    },
  };
}

export const trigger: Trigger<{ hosts: string[] }> = (_call, { settings, facts, store }) => {
  const { commands = [], error } = facts.shell() ?? {};
  if (commands.some(servesShell)) return block("it hands a shell to another machine");
  if (error) return escalate("the command could not be parsed in full; write it more simply");

  const files = facts.files();
  const known = downloadsIn(store);
  // One call may name a file from the workspace, and the next by its whole path.
  const inside = `${facts.workspace()}/`;
  const placeOf = (path: string) => (path.startsWith(inside) ? path.slice(inside.length) : path);
  const saved = files.filter(
    ({ path, access }) => access !== "write" && access !== "delete" && known.has(placeOf(path)),
  );
  const downloads = ({ program, network, hosts }: ShellCommand) =>
    network && program !== "git" && !(hosts.length > 0 && hosts.every((host) => facts.fits(host, settings.hosts)));
  const fetched = stemming(commands, (each, at) => downloads(each) || saved.some(({ command }) => command === at));
  for (const { path, access, command = -1 } of files)
    if (access === "write" && fetched[command]) known.add(placeOf(path));
  const runs = (marks: boolean[]) => commands.some((command) => command.runs.some((from) => marks[from]));

  if (runs(fetched) || saved.some(({ access }) => access === "run")) {
    return escalate("it runs code that comes from the network; install it with a package manager, or ask the user");
  }
  if (runs(stemming(commands, decodes)) || commands.some(hidesName) || commands.some(evaluatesDecoded)) {
    return escalate("it hides what it runs; write the command out");
  }
  return allow();
};
