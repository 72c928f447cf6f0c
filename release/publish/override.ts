import { HardeError } from "../../runtime/errors.ts";
import { suggest } from "../../runtime/files/suggest.ts";
import type { Catalog } from "../../runtime/generated/catalog.ts";
import type { Duration } from "../duration.ts";
import { newOverride, type Scope } from "../overrides.ts";
import { CHANNELS, currentOf } from "./channels.ts";
import type { Edit } from "./publish.ts";
import { type Published, readRecord } from "./published.ts";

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
export function setOverride(scope: Scope, duration: Duration, reason: string): Edit {
  const override = newOverride(scope, duration, reason);
  return async (catalog, published) => {
    await checkReleased(scope.skill, catalog, published);
    catalog.overrides = [...without(catalog, scope), override];
    return { summary: `Put ${scope.skill} in shadow for ${scope.tool} until ${override.expires}` };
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
