import { readFile } from "node:fs/promises";
import { HardeError } from "../../errors.ts";
import { rewriteFields } from "../../fields.ts";
import { parseDocument } from "../../files/document.ts";
import { format } from "../../generated/mcp-servers.ts";
import type { Remote } from "./remote.ts";
import type { Program } from "./servers.ts";

export function remoteAt(url: string, headers?: Remote["headers"]): Remote {
  const parsed = URL.parse(url);
  if (parsed && /^https?:$/.test(parsed.protocol) && !parsed.username && !parsed.password) return { url, headers };
  throw new HardeError({
    code: "bad-url",
    message: "a server's address must be an http or https URL without a user or a password",
    fix: "Put credentials in the `headers` of a --config file.",
  });
}

/** Replaces `${NAME}` and `${NAME:-default}` as clients do, so that no key has to stand in the file. */
const expand = (text: string, file: string) =>
  text.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_match, name: string, fallback: string | undefined) => {
    const value = process.env[name] || (fallback ?? process.env[name]);
    if (value !== undefined) return value;
    throw new HardeError({ code: "unset-variable", file, message: `${name} is not set`, fix: "Export it first." });
  });

/** Reads the `mcpServers` of a client's own configuration file. */
export async function readServers(file: string): Promise<Map<string, Program | Remote>> {
  const content = await readFile(file).catch(({ code }) => {
    throw new HardeError({ code: "unreadable", file, message: `cannot read this file (${code})` });
  });
  const { mcpServers } = parseDocument(format, content, file);
  const enabled = Object.entries(mcpServers).filter(([, { disabled }]) => !disabled);
  const servers = new Map<string, Program | Remote>();
  for (const [name, written] of enabled) {
    const { url, headers, command, args, env, cwd } = await rewriteFields(written, async (text) => expand(text, file));
    if (url) servers.set(name, remoteAt(url, headers));
    else if (command) servers.set(name, { command, args, env, cwd });
    else throw new HardeError({ code: "bad-server", file, message: `"${name}" has neither a command nor a url` });
  }
  if (servers.size === 0) throw new HardeError({ code: "bad-server", file, message: "no server is enabled" });
  return servers;
}
