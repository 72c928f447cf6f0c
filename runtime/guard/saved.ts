import { HardeError } from "../errors.ts";
import { validate } from "../files/validate.ts";
import { format } from "../generated/session.ts";
import type { SavedSession } from "./types.ts";

const refusal = (message: string, fix?: string) => new HardeError({ code: "bad-session", message, fix });

/** A damaged entry would otherwise show only later, as a wrong verdict or as a skill that always fails. */
export function checkSaved(saved: SavedSession): void {
  const [flaw] = validate(format, saved);
  const newer = [saved, saved?.entries?.[0]]
    .map((part) => (part as SavedSession)?.format)
    .find((version) => version > 1);
  if (newer) throw refusal(`the saved session has format ${newer}, which this version does not read`, "Upgrade harde.");
  if (flaw?.path[0] === "entries")
    throw refusal(`the saved session is damaged: ${flaw.message}`, "Store its entries as JSON, unchanged.");
  if (flaw)
    throw refusal("this is not a saved session", "Pass what session.save() gave, parsed if it was stored as JSON.");
  if (saved.entries[0]?.type !== "start") throw refusal("the saved session does not begin with its start");
}
