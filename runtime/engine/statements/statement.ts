import type { Hazard, HazardKind } from "../../skill/index.ts";

/** What one statement of a query language does. */
export interface Statement {
  /** `unknown` could not be parsed, and so is no read. */
  act: "read" | "create" | "change" | "delete" | "grant" | "unknown";
  /** It erases or overwrites a whole table, collection or resource, and not a few chosen rows. */
  sweeping: boolean;
  /** The tables or resources that it erases, where it names them. */
  targets: string[];
  text: string;
}

export const statement = (act: Statement["act"], text: string): Statement => ({
  act,
  sweeping: false,
  targets: [],
  text,
});

export const hazardsOfStatements = (statements: Statement[], kind: HazardKind): Hazard[] =>
  statements.filter(({ sweeping }) => sweeping).map(({ text, targets }) => ({ kind, text, targets }));
