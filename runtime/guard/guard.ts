import { randomUUID } from "node:crypto";
import { HardeError } from "../errors.ts";
import type { Library } from "../library/types.ts";
import type { AgentModel } from "../model/types.ts";
import { Journal } from "./journal.ts";
import { checkId } from "./limits.ts";
import { asksModel, makePlan, type Plan } from "./plan.ts";
import { openSession } from "./session.ts";
import type { Guard, GuardOptions, LibraryFeed, SavedSession } from "./types.ts";

const fixed = (library: Library): LibraryFeed => ({
  current: () => library,
  withdrawn: () => false,
  close: async () => {},
});

const checkSaved = async (saved: SavedSession) => (await import("./saved.ts")).checkSaved(saved);

/** Makes monitors of the models that sessions bring. They share one cache of answers. */
async function connector() {
  const [{ monitorFrom }, { answerCache }] = await Promise.all([
    import("../model/agent-model.ts"),
    import("../model/answer-cache.ts"),
  ]);
  const cache = answerCache();
  return (model: AgentModel) => monitorFrom(model, cache);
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

  const connect = options.model === "agent" ? await connector() : undefined;
  const needsModel = () => connect !== undefined && asksModel(current());

  async function openJournal(id: string | undefined, model: AgentModel | undefined): Promise<Journal> {
    if (!model && needsModel()) {
      const message = `the harness "${current().harness.name}" needs a monitor model, and this session has none`;
      throw new HardeError({ code: "needs-model", message, fix: "Pass `model` to the session, or to the guard." });
    }
    const journal = new Journal(id ?? randomUUID(), current(), follow, connect);
    if (model) journal.useModel(model);
    if (id === undefined) return journal;
    checkId(id, "a session");
    const entries = store ? await store.load(id) : [];
    if (entries?.length !== 0) await checkSaved({ format: 1, id, entries });
    journal.replay(entries);
    return journal;
  }

  return {
    get harness() {
      return current().harness;
    },
    get needsModel() {
      return needsModel();
    },
    hasStore: store !== undefined,
    session: async (given = {}) => openSession(await openJournal(given.id, given.model), given),
    async restore(saved, { model } = {}) {
      await checkSaved(saved);
      const journal = await openJournal(saved.id, model);
      // The store may know more than an old copy does, such as that an approval has been spent.
      const missing = structuredClone(saved.entries.slice(journal.history.entries.length));
      journal.replay(missing);
      if (missing.length) await store?.append(saved.id, missing);
      return openSession(journal, {});
    },
    close: () => feed.close(),
  };
}
