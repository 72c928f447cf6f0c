import { HardeError } from "../../runtime/errors.ts";
import { suggest } from "../../runtime/files/suggest.ts";
import type { Catalog, Override } from "../../runtime/generated/catalog.ts";
import { DAY, type Duration, milliseconds } from "../duration.ts";
import { expiryAfter } from "../tuf/layout.ts";
import { CHANNELS, currentOf } from "./channels.ts";
import type { Edit } from "./publish.ts";
import { type Published, readRecord } from "./published.ts";

const LONGEST = 7 * DAY;

type Scope = Pick<Override, "skill" | "tool">;

const without = ({ overrides }: Catalog, { skill, tool }: Scope) =>
  overrides.filter((override) => override.skill !== skill || override.tool !== tool);

/** A misspelt skill would leave the false alarm in force while its operator goes back to sleep. */
async function checkReleased(skill: string, catalog: Catalog, published: Published): Promise<void> {
  const known = new Set<string>();
  const current = CHANNELS.flatMap((channel) => currentOf(catalog, channel) ?? []);
  for (const version of new Set([...current, ...Object.keys(catalog.releases).reverse()])) {
    for (const name of Object.keys((await readRecord(published, version)).skills)) known.add(name);
    if (known.has(skill)) return;
  }
  const message = `no release has a skill "${skill}"`;
  throw new HardeError({ code: "unknown-skill", message, fix: suggest(skill, [...known]) });
}

/** It is signed like a release, which is why an agent cannot set one. */
export function setOverride({ skill, tool }: Scope, duration: Duration, reason: string): Edit {
  const lifetime = milliseconds(duration, "--for");
  const refuse = (message: string, fix: string) => new HardeError({ code: "usage", message, fix });
  if (lifetime > LONGEST) throw refuse("an override lasts 7 days at most", "For longer, change the harness.");
  if (!tool.trim() || tool.includes("*")) throw refuse("an override is for one tool", "Give --tool its exact name.");
  if (!reason.trim()) throw refuse("an override needs a reason, for the log", "Give --reason.");
  return async (catalog, published) => {
    await checkReleased(skill, catalog, published);
    const expires = expiryAfter(lifetime);
    catalog.overrides = [...without(catalog, { skill, tool }), { skill, tool, reason, expires }];
    return { summary: `Put ${skill} in shadow for ${tool} until ${expires}` };
  };
}

export const clearOverride =
  (scope: Scope): Edit =>
  (catalog) => {
    const others = without(catalog, scope);
    if (others.length === catalog.overrides.length) {
      const message = `${scope.skill} has no override for ${scope.tool}`;
      throw new HardeError({ code: "no-override", message, fix: "`skills override --to DEST` lists them." });
    }
    catalog.overrides = others;
    return { summary: `Enforce ${scope.skill} for ${scope.tool} again` };
  };
