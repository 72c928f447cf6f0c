import { fromTables, setsOf } from "../packs/scope.ts";

/** What the words in tools' names mean. A harness's `tools` overrides whatever is inferred from them. */
export const vocabulary = fromTables(({ tools }) => setsOf(tools));
