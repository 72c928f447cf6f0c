import type { ModelOptions } from "../../runtime/model/types.ts";
import { shortHash } from "../../verify/short-hash.ts";
import { metered } from "../search/play.ts";
import type { Bench } from "../search/types.ts";
import type { Proposer } from "./types.ts";

export interface CommandChoice {
  /** Run by the shell, in the workspace. */
  command: string;
  /** The names of variables that it gets besides the usual few. */
  env: string[];
  /** Paths that it may read inside the sandbox, such as its own installation. */
  read: string[];
  /** Paths that hold cases or secrets, and that it must not read even below those. */
  hidden: string[];
  /** Whether it runs under bubblewrap. */
  sandbox: boolean;
  timeoutMs: number;
}

export type ProposerChoice =
  { name: "builtin" } | { name: "openai"; model: ModelOptions } | ({ name: "command" } & CommandChoice);

export interface Surroundings extends Pick<Bench, "run" | "seed" | "budget"> {
  warn(text: string): void;
}

/** What tells one proposer from another, with no secret in it. */
export function describeProposer(choice: ProposerChoice): unknown[] {
  if (choice.name === "openai") return [choice.name, choice.model.name, choice.model.contextTokens];
  return choice.name === "command" ? [choice.name, shortHash(choice.command), choice.sandbox] : [choice.name];
}

export async function openProposer(choice: ProposerChoice, surroundings: Surroundings): Promise<Proposer> {
  if (choice.name === "builtin") return (await import("./builtin/proposer.ts")).builtinProposer();
  if (choice.name === "command") return (await import("./command/proposer.ts")).commandProposer(choice, surroundings);
  const { openaiProposer } = await import("./openai/proposer.ts");
  return openaiProposer(metered(choice.model, surroundings), surroundings);
}
