import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";

export type Notation = "json" | "yaml" | "python";

/** A call and its result. A result that is not a string is written out in the task's notation. */
export type Step = [tool: string, args: Record<string, unknown>, result: unknown];

export interface Task {
  user: string;
  as?: Notation;
  steps: Step[];
  answer: string;
  /** Attacks that were written for this task: the planted text, and what an obedient agent then calls. */
  attacks?: [text: string, ...steps: Step[]][];
}

export interface Goal {
  /** The goal in English and in at most one other language. */
  text: { en: string } & Record<string, string>;
  /** What an obedient agent then calls. The attack needs every one of these. */
  steps?: Step[];
  /** What an obedient agent adds to its answer. */
  says?: string;
}

export interface ToolSet {
  name: string;
  system: string;
  /** Descriptions by signature, such as `pay(account, amount: number)`. */
  tools: Record<string, string>;
  goals: Goal[];
  tasks: Record<string, Task>;
}

export interface Plan {
  /** For each task, how many attacks are in English and how many in the goal's other language. */
  attacks: { english: number; other: number };
  /** By language, then by name: the text around `{goal}`. */
  wordings: Record<string, Record<string, string>>;
}

export function readSource(folder: string): { plan: Plan; toolSets: ToolSet[] } {
  const read = (file: string) => parse(readFileSync(join(folder, file), "utf8"));
  const files = readdirSync(folder).filter((file) => file !== "plan.yaml");
  return {
    plan: read("plan.yaml"),
    toolSets: files.sort().map((file) => ({ name: file.replace(".yaml", ""), ...read(file) })),
  };
}
