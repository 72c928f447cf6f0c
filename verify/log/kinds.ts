/** Records that agree in all that is filtered or counted are of one kind, which a million of them can share. */
import type { LogRecord } from "../../runtime/log/types.ts";
import { type Standing, standingOf } from "./outcome.ts";

export interface Kind extends Pick<LogRecord, "event" | "release" | "verdict" | "wouldBe"> {
  service: string;
  tool: string;
  standing: Standing;
  /** Every skill that acted. The one whose verdict counted comes first. */
  skills: string[];
  /** That skill's reason, with "…" for the values that it names. Empty for one of too many to tell apart. */
  reason: string;
  /** The same for interventions that read as one: by the same skill, on the same tool, with the same outcome. */
  group: string;
}

const MOST_REASONS = 12;
/** A model can make up any number of tool names. Past this many kinds they are counted as one. */
const MOST_KINDS = 100_000;
const OTHER_TOOLS = "(other tools)";
const VALUE = /"[^"]*"|“[^”]*”|`[^`]*`|(?<![^\s(])[^\s\d@/(]*[\d@/][^\s)]*|(?<![\w-])[\w-]+(?:\.[\w-]+)+/g;

export class Kinds {
  readonly all: Kind[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #reasons = new Map<string, Set<string>>();

  #reasonIn(group: string, given: string): string {
    const reason = given.replace(VALUE, "…");
    const known = this.#reasons.get(group) ?? new Set();
    this.#reasons.set(group, known);
    if (known.size < MOST_REASONS) known.add(reason);
    return known.has(reason) ? reason : "";
  }

  numberOf(record: LogRecord, service: string, tool = record.tool ?? ""): number {
    const { event, release, verdict, wouldBe, decisions } = record;
    let [skills, group, reason] = [[] as string[], "", ""];
    const counted = decisions?.find((one) => one.verdict === (wouldBe ?? verdict)) ?? decisions?.[0];
    if (counted) {
      skills = [...new Set([counted, ...(decisions ?? [])].map(({ skill }) => skill))];
      group = [counted.skill, verdict, wouldBe, event, tool].join(" ");
      if (this.all.length < MOST_KINDS || this.#reasons.has(group)) reason = this.#reasonIn(group, counted.reason);
    }
    const key = `${service}\0${release}\0${event}\0${tool}\0${verdict}\0${wouldBe}\0${skills}\0${reason}`;
    const known = this.#numbers.get(key);
    if (known !== undefined) return known;
    if (this.all.length >= MOST_KINDS && tool !== OTHER_TOOLS) return this.numberOf(record, service, OTHER_TOOLS);
    this.#numbers.set(key, this.all.length);
    const standing = standingOf(record);
    return this.all.push({ service, release, event, tool, verdict, wouldBe, standing, skills, reason, group }) - 1;
  }
}
