import { randomUUID } from "node:crypto";
import { HardeError } from "../errors.ts";
import type { Library } from "../library/types.ts";
import { Journal } from "./journal.ts";
import { makePlan, type Plan } from "./plan.ts";
import { openSession } from "./session.ts";
import type { Guard, GuardOptions, LibraryFeed, SavedSession } from "./types.ts";

const fixed = (library: Library): LibraryFeed => ({
  current: () => library,
  withdrawn: () => false,
  close: async () => {},
});

function checkSaved(saved: SavedSession): void {
  if (saved?.format === 1 && typeof saved.id === "string" && Array.isArray(saved.entries)) return;
  const newer = saved?.format > 1;
  throw new HardeError({
    code: "bad-session",
    message: newer
      ? `the saved session has format ${saved.format}, which this version does not read`
      : "this is not a saved session",
    fix: newer ? "Upgrade harde." : "Pass what session.save() gave, parsed if it was stored as JSON.",
  });
}

/** The one guard: every command and adapter runs skills through it. */
export async function createGuard(options: GuardOptions): Promise<Guard> {
  const { mode = "enforce", store } = options;
  if (mode !== "enforce" && mode !== "shadow") {
    throw new HardeError({
      code: "bad-input",
      message: `there is no mode ${JSON.stringify(mode)}`,
      fix: "Use enforce or shadow.",
    });
  }
  const feed = "current" in options.library ? options.library : fixed(options.library);
  let latest = makePlan(feed.current(), options);
  const current = (): Plan => {
    const library = feed.current();
    if (library !== latest.library) latest = makePlan(library, options);
    return latest;
  };
  const follow = (plan: Plan) => (feed.withdrawn(plan.library) ? current() : plan);

  async function openJournal(id?: string): Promise<Journal> {
    const journal = new Journal(id ?? randomUUID(), current(), follow);
    if (store && id !== undefined) journal.replay(await store.load(id));
    return journal;
  }

  return {
    get harness() {
      return current().harness;
    },
    hasStore: store !== undefined,
    session: async (given = {}) => openSession(await openJournal(given.id), given),
    async restore(saved) {
      checkSaved(saved);
      const journal = await openJournal(saved.id);
      // The store may know more than an old copy does, such as that an approval has been spent.
      const missing = structuredClone(saved.entries.slice(journal.history.entries.length));
      journal.replay(missing);
      if (missing.length) await store?.append(saved.id, missing);
      return openSession(journal, {});
    },
    close: () => feed.close(),
  };
}
