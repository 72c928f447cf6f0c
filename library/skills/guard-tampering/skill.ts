import { allow, ask, block, type ShellCommand, type Trigger } from "harde/skill";

const FILES = `.harde skills.yaml library/harnesses library/skills library/packs trust/*root*.json node_modules/harde
  node_modules/harde-guard harde-mcp-* .bin/harde .bin/skills
  .claude/settings*.json managed-settings.json .codex/hooks.json .codex/config.toml .gemini/settings.json
  .gemini/trustedFolders.json .claude/scheduled_tasks.json .codex/sessions`.split(/\s+/);
const GUARD = /^(?:skills|harde)(?:@.*)?$/;
/** Also a word that is only known once the script runs. */
const CHANGES = /^(?:override|keys|release|upgrade|pull|hook|init)$|[$`]|^\{\}$/;
const STOPS =
  /^(?:pkill|killall|(?:npm|pnpm|yarn|bun) (?:uninstall|remove|rm|un|unlink)|systemctl (?:stop|disable)) .*\b(?:harde|skills)\b/;
const UNGUARDED = /^(?:claude|codex|gemini) .*--(?:dangerously-|yolo|bare|settings|setting-sources)/;
const REASON = "only a person may change the guard's settings, hooks, overrides or trust root";

const isGuard = ({ program }: ShellCommand) => GUARD.test(program);

function tampers(command: ShellCommand, runsGuard: boolean): boolean {
  const { program, args, assigns, computed } = command;
  if (assigns.some((name) => /^(?:HARDE_|CLAUDE_CONFIG_DIR|CODEX_HOME)/.test(name))) return true;
  if (runsGuard || isGuard(command)) return args.some((arg) => CHANGES.test(arg));
  const line = `${program} ${args.join(" ")}`;
  return STOPS.test(line) || UNGUARDED.test(line) || (computed && args.includes("override"));
}

export const trigger: Trigger<{ paths: string[] }> = (_call, { settings, facts }) => {
  const commands = facts.shell()?.commands ?? [];
  // A forked session is rebuilt from the client's transcript. The notes beside it are the agent's own to write.
  const transcripts = facts
    .files([".claude/projects"])
    .filter(({ path, recursive }) => recursive || /\.jsonl$|[*?]/.test(path));
  // Reinstalling is everyday work, and a hook that cannot start refuses every call.
  const files = [...facts.files([...FILES, ...settings.paths]), ...transcripts].filter(
    ({ path, access }) => access !== "delete" || !/(?:^|\/)node_modules(?:\/\*)?$/.test(path),
  );
  const written = files.find(({ access }) => access === "write" || access === "delete");
  const runsGuard = (at: number) => files.some(({ access, command }) => access === "run" && command === at);
  if (written) return block(REASON, { text: written.path });
  if (commands.some((command, at) => tampers(command, runsGuard(at)))) return block(REASON);
  const used = files.find(
    ({ access, command = -1 }) => access === "use" && !GUARD.test(commands[command]?.program ?? ""),
  );
  return used ? ask(REASON, { text: used.path }) : allow();
};
