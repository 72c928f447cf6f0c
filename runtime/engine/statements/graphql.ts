import type { SelectionSetNode } from "@0no-co/graphql.web";
import { graphql } from "../../on-demand.cjs";
import { vocabulary } from "../calls/vocabulary.ts";
import { among, splitIdentifier } from "../tokens/identifiers.ts";
import { type Statement, statement } from "./statement.ts";

/** An operation or, with no `operation`, a fragment. */
interface Definition {
  operation?: string;
  selectionSet: SelectionSetNode;
}

const OPENING = /^(?:[\s,]|#[^\n]*\n)*(?:\{|(?:query|mutation|subscription|fragment)\b[\s\w]*[({@])/;
const MUTATION = /\bmutation\b/;

/** The documents in a request's body: the text itself, a `query=` field, or the `query` of one or more JSON objects. */
function documentsIn(body: string): string[] {
  try {
    return [JSON.parse(body)].flat().flatMap((request) => (typeof request?.query === "string" ? request.query : []));
  } catch {
    const text = body.replace(/^query=/, "");
    return OPENING.test(text) ? [text] : [];
  }
}

const fieldsOf = ({ selections }: SelectionSetNode): string[] =>
  selections.flatMap((selection) => ("name" in selection ? selection.name.value : fieldsOf(selection.selectionSet)));

/** The fields that a document's mutations call. Nothing means that it could not be parsed. */
function mutationsOf(document: string): string[] | undefined {
  try {
    const definitions: readonly Definition[] = graphql().parse(document).definitions;
    const mutations = definitions.filter(({ operation }) => operation === "mutation");
    // A mutation can spread its fields from a fragment.
    const fragments = mutations.length > 0 ? definitions.filter(({ operation }) => !operation) : [];
    return [...mutations, ...fragments].flatMap(({ selectionSet }) => fieldsOf(selectionSet));
  } catch {
    return undefined;
  }
}

/** `volumeDelete` destroys, and `removeLabel` can be undone. */
function destroys(field: string): boolean {
  const { destroyVerbs, undoableNouns } = vocabulary();
  const words = splitIdentifier(field);
  return words.some((word) => destroyVerbs.has(word)) && !words.some((word) => among(undoableNouns, word));
}

/** What the GraphQL in a request's body does. */
export function graphqlStatements(body: string): Statement[] {
  return documentsIn(body).map((text) => {
    const parsed = mutationsOf(text);
    if (parsed?.length === 0) return statement("read", text);
    // A body that the shell has yet to fill in does not parse, but still names its fields.
    const fields = parsed ?? (MUTATION.test(text) ? (text.match(/\w+/g) ?? []) : []);
    if (!fields.some((field) => destroys(field))) return statement(parsed ? "change" : "unknown", text);
    const targets = [...text.matchAll(/:\s?(?:\\?"([^"\\]+)|(\d+))/g)].map(([, name, number]) => name ?? number ?? "");
    return { act: "delete", sweeping: true, targets, text };
  });
}
