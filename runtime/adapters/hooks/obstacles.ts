/** The settings with which each client skips a hook that is installed. */
import { realpathSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { type Fields, isFields } from "../../fields.ts";
import { settingsFile } from "./install.ts";
import { type Handler, readSettings } from "./settings.ts";
import type { Client } from "./types.ts";

const onMac = process.platform === "darwin";
const at = (value: unknown, key: string) => (isFields(value) ? value[key] : undefined);

/** A client skips a file that it cannot read, as we do here. */
const read = async (file: string): Promise<Fields> => (await readSettings(file).catch(() => ({ value: {} }))).value;

async function turnedOff(files: string[], switches: (settings: Fields) => Record<string, unknown>): Promise<string[]> {
  const found: string[] = [];
  for (const file of new Set(files)) {
    const set = Object.entries(switches(await read(file))).filter(([, isSet]) => isSet);
    found.push(...set.map(([name]) => `hooks are turned off in ${file} (${name})`));
  }
  return found;
}

async function claudeCode([user, project]: Files): Promise<string[]> {
  const system = onMac ? "/Library/Application Support/ClaudeCode" : "/etc/claude-code";
  const extras = await readdir(join(system, "managed-settings.d")).catch(() => []);
  const managed = [
    join(system, "managed-settings.json"),
    ...extras.map((name) => join(system, "managed-settings.d", name)),
    join(dirname(user), "remote-settings.json"),
  ];
  const own = [user, project, project.replace(/\.local\.json$/, ".json")];
  return [
    ...(await turnedOff([...own, ...managed], ({ disableAllHooks }) => ({ disableAllHooks }))),
    ...(await turnedOff(managed, ({ allowManagedHooksOnly }) => ({ allowManagedHooksOnly }))),
  ];
}

async function codex(files: Files): Promise<string[]> {
  const system = ["config", "managed_config", "requirements"].map((name) => `/etc/codex/${name}.toml`);
  const off = /^[ \t]*(?:(?:features\.)?(?:codex_)?hooks[ \t]*=[ \t]*false|allow_managed_hooks_only[ \t]*=[ \t]*true)/m;
  const found: string[] = [];
  for (const file of new Set([...files.map((hooks) => join(dirname(hooks), "config.toml")), ...system])) {
    if (off.test(await readFile(file, "utf8").catch(() => ""))) found.push(`hooks are turned off in ${file}`);
  }
  return found;
}

function real(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}

/** The rule for the nearest folder decides. Where there is none, Gemini CLI asks before it starts. */
async function untrustedFolder(user: string): Promise<string[]> {
  const isChecked = at(at((await read(user)).security, "folderTrust"), "enabled") !== false;
  if (!isChecked || process.env.GEMINI_CLI_TRUST_WORKSPACE === "true") return [];
  const file = process.env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(dirname(user), "trustedFolders.json");
  const [nearest] = Object.entries(await read(file))
    .map(([path, level]) => ({ folder: real(level === "TRUST_PARENT" ? dirname(path) : path), level }))
    .filter(({ folder }) => join(real("."), sep).startsWith(join(folder, sep)))
    .sort((a, b) => b.folder.length - a.folder.length || (a.level === "DO_NOT_TRUST" ? -1 : 1));
  return nearest?.level === "DO_NOT_TRUST" ? [`no hook runs in this folder, which ${file} marks as untrusted`] : [];
}

async function gemini(files: Files, handlers: Handler[]): Promise<string[]> {
  const system = onMac ? "/Library/Application Support/GeminiCli/settings.json" : "/etc/gemini-cli/settings.json";
  const names: unknown[] = handlers.map(({ name, command }) => name ?? command);
  const switches = ({ hooksConfig }: Fields) => ({
    "hooksConfig.enabled": at(hooksConfig, "enabled") === false,
    "hooksConfig.disabled": [at(hooksConfig, "disabled")].flat().some((name) => names.includes(name)),
  });
  const all = [...files, process.env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || system];
  return [...(await turnedOff(all, switches)), ...(await untrustedFolder(files[0]))];
}

type Files = [user: string, project: string];

const CHECKS = { "claude-code": claudeCode, codex, gemini };

/** Why the client would not run these handlers in the current directory. */
export const obstacles = (client: Client, handlers: Handler[]): Promise<string[]> =>
  CHECKS[client.name]([settingsFile(client, false), settingsFile(client, true)], handlers);
