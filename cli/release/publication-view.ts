import type { Publication } from "../../release/publish/publish.ts";
import { printable } from "../../runtime/files/printable.ts";

export function showPublication({
  summary,
  notes = [],
  warnings = [],
  written,
  expires,
  catalog,
  url,
}: Publication & { url?: string | undefined }) {
  const channels = Object.entries(catalog.channels).map(([channel, history]) => `${channel} ${history.at(-1)}`);
  const state = written ? `Published: ${channels.join(", ")}. Renew before ${expires}.` : "Nothing was written.";
  return printable([summary, ...notes.map((note) => `  ${note}`), ...warnings, state, url ?? []].flat().join("\n"));
}
