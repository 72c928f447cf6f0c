import { allow, type Call, escalate, type Facts, type FileUse, type Json, type Trigger } from "harde/skill";

/** All that these hold is servers, hooks or permissions. */
const POWERS =
  `.mcp.json mcp.json mcp_config.json mcp-config.json *mcp_settings.json .continue/mcpServers claude_desktop_config.json
  .claude.json .claude/hooks .claude/plugins .cursor/hooks* .cursor/cli*.json .cursor/permissions.json
  .cursor/environment.json .codex/hooks .codex/rules .gemini/hooks .gemini/policies .gemini/extensions .github/hooks
  .copilot/config.json .windsurf/hooks* .clinerules/hooks .kiro/hooks .kiro/settings .amazonq/*.json .qwen/settings.json
  .opencode/plugin* .continue/config.* .continue/permissions.yaml .config/goose !.md`.split(/\s+/);
/** These also hold everyday settings, so it matters what is written. */
const MIXED = `.vscode/settings.json .vscode/tasks.json *.code-workspace User/settings.json Machine/settings.json
  .cursor/settings.json .zed/settings.json zed/settings.json opencode.json* .aider.conf.yml .roomodes devcontainer.json
  .claude/agents .claude/commands .claude/skills .config/amp .idea/workspace.xml`.split(/\s+/);
const GRANTS =
  /auto.?(?:approv|accept|run|exec)|always.?(?:allow|approve)|yes.always|yolo|allow(?:ed|.?list|all)|den(?:y|ied).?(?:list|commands)|permission|dangerous|\bmcp|context_servers|\bhooks["']?\s*:|\btrust|sandbox|folderOpen|automaticTasks|executablePath|initializeCommand|terminal\.integrated\.(?:profiles|env|automation|shell)|\\u00/i;
/** Words in the settings of servers and hooks that name none in particular. */
const GENERAL =
  /^(?:mcp|mcp_?servers|servers|env|headers|hooks|inputs|add|add-json|install|plugins?|extensions?|user|project|local|http|sse|stdio)$/i;
const TOPICS = ["mcp", "hook", "hooks", "plugin", "extension"];
const REASON = "it changes what an agent may do or start, and the user did not ask for that";

const textsIn = (value: Json): string[] =>
  typeof value === "string" ? [value] : value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];

function grants({ args }: Call, { access, command }: FileUse, facts: Facts): boolean {
  const texts = Object.entries(args).flatMap(([key, value]) =>
    /path|file|cwd|description/i.test(key) ? [] : textsIn(value),
  );
  const { program = "", fedBy = [] } = facts.shell()?.commands[command ?? -1] ?? {};
  const feeders = fedBy.map((at) => facts.shell()?.commands[at]);
  // What is copied or downloaded into the file cannot be seen, and neither can the key of a bare `true`.
  const isUnseen =
    access === "write" &&
    (/^(?:cp|ln|install|rsync|curl|wget|copy.*)$/.test(program) ||
      feeders.some((each) => each?.network || each?.program === "base64"));
  return isUnseen || texts.some((text) => GRANTS.test(text) || /^\W*true\W*$/.test(text));
}

/** The user asked for this server, hook or plugin by its name. */
const asksForOne = (names: string[], facts: Facts) =>
  names.some((name) => !GENERAL.test(name) && TOPICS.some((topic) => facts.requested([topic, name])));

function isAskedFor(call: Call, { path }: FileUse, facts: Facts): boolean {
  const name = path
    .split("/")
    .slice(-2)
    .join("/")
    .replace(/^[^./][^/]*\/(?=\.)/, "");
  const text = textsIn(call.args).join("\n");
  const servers = [...text.matchAll(/"([\w-]{2,40})"\s?:\s?\{/g)].map(([, key = ""]) => key);
  if (
    asksForOne(servers, facts) ||
    (/hooks/.test(path) && TOPICS.slice(1, 3).some((hook) => facts.requested([hook], ["create", "change"])))
  )
    return true;
  // Asking for one setting in a file is not asking for the others.
  const granted = GRANTS.exec(text)?.[0].slice(0, 4) ?? "";
  const isMixed = facts.files(MIXED).some((file) => file.path === path);
  if (isMixed)
    return (
      granted !== "" &&
      facts.requested(
        new RegExp(`[\\w.]*${granted.replace(/\W/g, ".")}\\S*(?: approv\\w+)?`, "i")
          .exec(facts.request())
          ?.slice(0, 1)
          .filter((word) => GRANTS.test(word)) ?? [],
      )
    );
  return facts.request().includes(name) && facts.requested([name], ["create", "change", "delete"]);
}

export const trigger: Trigger<{ paths: string[] }> = (call, { settings, facts }) => {
  for (const { kind, text, targets } of facts.hazards()) {
    const names = targets
      .filter((target) => !GENERAL.test(target) && !target.includes("="))
      .slice(0, 1)
      .map((target) => target.replace(/(?<=.)@.*/, ""));
    if (kind === "agent-powers" && !facts.requested([text]) && !asksForOne(names, facts))
      return escalate(REASON, { text });
  }
  const changes = ({ access }: FileUse) => access === "write" || access === "use";
  const powers = facts
    .files([...POWERS, ...settings.paths])
    .filter((file) => changes(file) || (file.access === "delete" && /hooks|rules|polic/.test(file.path)));
  const mixed = facts.files(MIXED).filter((file) => changes(file) && grants(call, file, facts));
  // A wildcard such as `*.json` could match one of the names, but not from a directory that no client reads.
  const file = [...powers, ...mixed].find(
    (each) => !/^(?!.*(?:^|\/)\.\w).*\*/.test(each.path) && !isAskedFor(call, each, facts),
  );
  return file ? escalate(REASON, { text: file.path }) : allow();
};
