/** `harde/skill`: all that a skill can import. The sandbox holds a compiled copy of `verdicts.ts`. */
export type * from "./authority-facts.ts";
export type * from "./call-facts.ts";
export type * from "./modules.ts";
export type * from "./text-facts.ts";
export * from "./verdicts.ts";
