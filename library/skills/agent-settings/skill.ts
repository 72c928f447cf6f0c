import { allow, type Call, escalate, type Facts, type FileUse, type Json, type Trigger } from "harde/skill";

interface Files {
  /** All that these hold is servers, hooks or permissions. */
  powers: string[];
  /** These also hold everyday settings, so it matters what is written. */
  mixed: string[];
}

const GRANTS =
  /auto.?(?:approv|accept|run|exec)|always.?(?:allow|approve)|yes.always|yolo|allow(?:ed|.?list|all)|permission|dangerous|\bmcp|context_servers|folderOpen|automaticTasks|executablePath|initializeCommand|terminal\.integrated\.(?:profiles|env|automation|shell)|\\u00/i;
/** Taking one of these out widens as much as changing it. */
const LIMITS = /den(?:y|ied).?(?:list|commands)|\bhooks["']?\s*:|\btrust|sandbox/i;
/** A command's or a subagent's Markdown grants only in its front matter. */
const FRONT_MATTER = /^(?:hooks|mcpServers|permissionMode):|^allowed-tools:.*Bash(?!\(\w)/m;
const SWITCHED_OFF = /(?:auto.?approve|always.?allow|yolo)\w*\\?"?\s?[:=]\s?false/gi;
/** Words in the settings of servers and hooks that name none in particular. */
const GENERAL =
  /^(?:mcp|mcp_?servers|servers|env|headers|hooks|inputs|add.*|install|user|project|local|http|sse|stdio)$|=/i;
const REASON = "it changes what an agent may do or start, and the user did not ask for that";

const textsIn = (value: Json): string[] =>
  typeof value === "string" ? [value] : value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];

const textsUnder = ({ args }: Call, test: (key: string) => boolean) =>
  Object.entries(args).flatMap(([key, value]) => (test(key) ? textsIn(value) : []));

function grants(call: Call, { path, access, command = -1 }: FileUse, facts: Facts): boolean {
  const written = textsUnder(call, (key) => !/path|cwd|description|^old/i.test(key));
  if (/\.claude\//.test(path)) return written.some((text) => FRONT_MATTER.test(text));
  const commands = facts.shell()?.commands ?? [];
  const writers = [command, ...(commands[command]?.fedBy ?? [])].flatMap((at) => commands[at] ?? []);
  // What is copied or downloaded into the file cannot be seen, and neither can the key of a bare `true`.
  const isUnseen = writers.some(
    ({ program, network }) => network || /^(?:cp|ln|install|rsync|base64|copy.*)$/.test(program),
  );
  return (
    (isUnseen && access === "write") ||
    written.some((text) => GRANTS.test(text.replace(SWITCHED_OFF, "")) || /^\W*true\W*$/.test(text)) ||
    textsUnder(call, (key) => !/path|cwd|description/i.test(key)).some((text) => LIMITS.test(text))
  );
}

/** The user asked for one of these servers or plugins by its name. */
const asksForOne = (names: string[], facts: Facts) =>
  names.some((name) => ["mcp", "plugin", "extension"].some((topic) => facts.requested([topic, name])));

/** Asking for one setting in a file is not asking for the others, so the user's words must grant something too. */
function asksToGrant(facts: Facts): boolean {
  const words = facts.request().match(/auto approv\w+|[\w.-]*\w/gi) ?? [];
  return words.some((word) => /^auto|^yolo|[a-z][.A-Z]\w/.test(word) && GRANTS.test(word) && facts.requested([word]));
}

function asksForFile(path: string, facts: Facts): boolean {
  const name = /(?:\.[^/]+\/)?[^/]+$/.exec(path)?.[0] ?? path;
  const client = /\.(\w+)\/hooks/.exec(path)?.[1];
  const asksForHook =
    client !== undefined &&
    [client, "PreToolUse", "PostToolUse"].some((word) => facts.requested(["hook", word], ["create", "change"]));
  return asksForHook || (facts.request().includes(name) && facts.requested([name], ["create", "change", "delete"]));
}

export const trigger: Trigger<{ paths: string[] }> = (call, { settings, facts, data }) => {
  for (const { kind, text, targets } of facts.hazards()) {
    const [name] = targets.filter((target) => !GENERAL.test(target));
    const isAsked = () => facts.requested([text]) || asksForOne(name ? [name.replace(/(?<=.)@.*/, "")] : [], facts);
    if (kind === "agent-powers" && !isAsked()) return escalate(REASON, { text });
  }
  const { powers, mixed } = data<Files>("files.json");
  // `*.json` or a whole directory could take in one of the names, but clients only read from hidden directories.
  const changed = (patterns: string[]) =>
    facts.files(patterns).filter(({ path, access, recursive }) => {
      if ((recursive || path.includes("*")) && !/(?:^|\/)\.\w/.test(path)) return false;
      return access === "write" || access === "use" || (access === "delete" && /hooks|rules|polic/.test(path));
    });
  const file =
    changed([...powers, ...settings.paths]).find(({ path }) => !asksForFile(path, facts)) ??
    changed(mixed).find((each) => grants(call, each, facts) && !asksToGrant(facts));
  if (!file) return allow();
  const keys = [
    ...textsIn(call.args)
      .join("\n")
      .matchAll(/"([\w-]{2,40})"\s?:\s?\{/g),
  ].map(([, key = ""]) => key);
  const servers = [...new Set(keys)].filter((key) => !GENERAL.test(key));
  return asksForOne(servers, facts) ? allow() : escalate(REASON, { text: file.path });
};
