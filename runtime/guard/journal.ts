import { HardeError, messageOf } from "../errors.ts";
import { History } from "../history/history.ts";
import { charactersIn, SMALL_SESSION } from "../history/size.ts";
import type { AgentModel, Model } from "../model/types.ts";
import type { EventOf, Kind, ResultOf } from "./analyses.ts";
import type { Plan } from "./plan.ts";
import { runAnalysis } from "./threads/placement.ts";
import type { Decision, Entry } from "./types.ts";

const inShadow = (decision: Decision): Decision => ({ ...decision, shadow: decision.shadow ?? "mode" });

/** What a session and its subagents share: their history, their harness, and one order for their events. */
export class Journal {
  readonly id: string;
  readonly history = new History();
  readonly shadow: boolean;
  plan: Plan;
  /** The guard's monitor model, or else the one that the session was given. */
  model: Model | undefined;
  /** The approvals that are being awaited. */
  readonly approvals = new Map<string, Promise<unknown>>();
  readonly #follow: (plan: Plan) => Plan;
  readonly #connect: ((model: AgentModel) => Model) | undefined;
  #unsaved: Entry[] = [];
  /** How many entries the log has been through. */
  #logged = 0;
  #queue: Promise<unknown> = Promise.resolve();

  /**
   * `follow` gives the plan to go on with: another one once its release has been withdrawn. `connect` is there if
   * sessions bring their own models.
   */
  constructor(id: string, plan: Plan, follow: (plan: Plan) => Plan, connect?: (model: AgentModel) => Model) {
    this.#connect = connect;
    this.id = id;
    this.plan = plan;
    this.model = plan.options.model === "agent" ? undefined : plan.options.model;
    this.shadow = plan.options.mode === "shadow";
    this.#follow = follow;
  }

  /** Runs an event when all earlier ones are recorded, so that parallel calls cannot slip past a count together. */
  inTurn<T>(event: () => Promise<T>): Promise<T> {
    const run = () => this.#exclusively(event);
    const done = this.#queue.then(run, run);
    this.#queue = done;
    return done;
  }

  /** Where processes share the session, their events take turns too, and each sees all that came before it. */
  #exclusively<T>(event: () => Promise<T>): Promise<T> {
    const { store } = this.plan.options;
    if (!store?.exclusively) return event();
    return store.exclusively(this.id, this.history.entries.length - this.#unsaved.length, (news) => {
      this.replay(news);
      return event();
    });
  }

  /** Runs the skills on an event. */
  analyse<K extends Kind>(kind: K, event: EventOf<K>): Promise<ResultOf<K>> {
    return runAnalysis(kind, { plan: this.plan, history: this.history, model: this.model }, event);
  }

  useModel(model: AgentModel): void {
    if (this.#connect) this.model = this.#connect(model);
  }

  currentPlan(): Plan {
    this.plan = this.#follow(this.plan);
    return this.plan;
  }

  /** Takes in entries that were saved earlier. */
  replay(entries: Entry[]): void {
    for (const entry of entries) this.history.apply(entry);
  }

  /** Nothing counts as having happened until the store has it. */
  async record(entries: Entry[]): Promise<void> {
    if (entries.length === 0) return;
    if (this.plan.options.logged) await this.#findSecrets(entries);
    await this.#save(entries);
    this.#apply(entries);
  }

  /** Waits for the events under way. It fails if the store still refuses what has happened, and can be called again. */
  async close(): Promise<void> {
    await this.#queue.catch(() => {});
    if (this.#unsaved.length > 0) await this.inTurn(async () => this.#unsaved.length > 0 && this.#save([]));
  }

  async #save(entries: Entry[]): Promise<void> {
    try {
      await this.plan.options.store?.append(this.id, [...this.#unsaved, ...entries]);
      this.#unsaved = [];
    } catch (cause) {
      throw new HardeError(
        { code: "store-failed", message: `the session could not be saved: ${messageOf(cause)}` },
        { cause },
      );
    }
  }

  /** The log looks for secrets in these entries and in any that were replayed. A long search is left to a worker. */
  async #findSecrets(news: Entry[]): Promise<void> {
    const entries = [...this.history.entries.slice(this.#logged), ...news];
    const size = charactersIn(entries);
    if (size <= SMALL_SESSION) return;
    const subject = { plan: this.plan, history: new History(), model: undefined };
    // If the worker fails, the log searches for itself.
    const found = await runAnalysis("secrets", subject, { entries, size }).catch(() => []);
    for (const [at, secrets] of found.entries()) this.history.secrets.set(entries[at] as Entry, secrets);
  }

  /** Takes in what has happened although the store refused it. The store gets it with the next event, or at the close. */
  keep(entries: Entry[]): void {
    this.#unsaved.push(...entries);
    this.#apply(entries);
  }

  #apply(entries: Entry[]): void {
    for (const entry of entries) {
      this.history.apply(entry);
      this.report(entry);
      this.#logged = this.history.entries.length;
    }
  }

  /** An observer that fails loses a record, like a log on a full disk. It changes no verdict. */
  report(entry: Entry): void {
    const { options, harness, library } = this.plan;
    if (!options.observe) return;
    const warn = (error: unknown) =>
      process.emitWarning(`observe failed: ${messageOf(error)}`, { code: "HARDE_OBSERVE" });
    try {
      const { release, packs } = library;
      const event = { session: this.id, harness: harness.name, release, entry, history: this.history, packs };
      const pending: unknown = options.observe(event);
      if (pending instanceof Promise) pending.catch(warn);
    } catch (error) {
      warn(error);
    }
  }

  /** Marks decisions as not enforced when the whole guard is in shadow. */
  marked(decisions: Decision[]): Decision[] {
    return this.shadow ? decisions.map(inShadow) : decisions;
  }

  /** The guard's own decision when it could not judge. */
  failure(error: unknown): Decision {
    const reason = error instanceof HardeError ? (error.problems[0]?.message ?? "") : messageOf(error);
    const decision: Decision = {
      verdict: "block",
      skill: "guard",
      version: "",
      release: this.plan.library.release,
      reason,
      error: true,
    };
    return this.shadow ? inShadow(decision) : decision;
  }
}
