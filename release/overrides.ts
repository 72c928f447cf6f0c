import { HardeError } from "../runtime/errors.ts";
import { printable } from "../runtime/files/printable.ts";
import { suggest } from "../runtime/files/suggest.ts";
import type { Override } from "../runtime/generated/catalog.ts";
import type { Harness } from "../runtime/library/types.ts";
import { DAY, type Duration, milliseconds } from "./duration.ts";
import { expiryAfter } from "./tuf/layout.ts";

export type Scope = Pick<Override, "skill" | "tool">;

const LONGEST = 7 * DAY;
const FIELDS = ["skill", "tool", "reason", "expires"] as const;

const refuse = (message: string, fix: string) => new HardeError({ code: "bad-override", message, fix });
const tooLong = () => refuse("an override lasts 7 days at most", "For longer, change the harness.");

export const isLive = ({ expires }: Override): boolean => Date.now() < Date.parse(expires);

function checked(override: Override): Override {
  const { tool, reason, expires } = override;
  if (Date.parse(expires) > Date.now() + LONGEST) throw tooLong();
  if (!tool.trim() || tool.includes("*")) throw refuse("an override is for one tool", "Give its exact name.");
  if (!reason.trim()) throw refuse("an override needs a reason, for the log", "Give --reason.");
  return override;
}

export function newOverride(scope: Scope, duration: Duration, reason: string): Override {
  const lifetime = milliseconds(duration, "--for");
  if (lifetime > LONGEST) throw tooLong();
  return checked({ ...scope, reason, expires: expiryAfter(lifetime) });
}

/** The overrides that a guard is started with. Each ends at a date, so a restart does not prolong it. */
export function readOverrides(given: Override[] | string): Override[] {
  try {
    const all: Override[] = typeof given === "string" ? JSON.parse(given.trim()) : given;
    const isWhole = (each: Override) => FIELDS.every((field) => typeof each[field] === "string");
    if (all.every((each) => isWhole(each) && Date.parse(each.expires))) return all.map(checked);
  } catch (error) {
    if (error instanceof HardeError) throw error;
  }
  const fix = "Set HARDE_OVERRIDES, or --overrides, to what `skills override --local` prints.";
  throw refuse(`the overrides must be a JSON list, each with a ${FIELDS.join(", ")}`, fix);
}

/** Names the override that puts this skill in shadow for this tool, if one is in force. */
export function overrideOf(overrides: Override[], skill: string, tool: string): string | undefined {
  const found = overrides.find((each) => each.skill === skill && each.tool === tool && isLive(each));
  return found && `override until ${found.expires}: ${found.reason}`;
}

/** Not an error: one setting may reach guards with different harnesses, and an idle override allows nothing. */
export function warnOfIdle(overrides: Override[], { name, modules }: Harness): void {
  const running = Object.values(modules).flatMap((entries) => entries.map(({ skill }) => skill));
  for (const { skill } of overrides.filter((each) => isLive(each) && !running.includes(each.skill))) {
    const warning = `an override has no effect: the harness ${name} does not run ${skill}. ${suggest(skill, running) ?? ""}`;
    process.emitWarning(printable(warning.trim()), { type: "HardeWarning", code: "idle-override" });
  }
}
