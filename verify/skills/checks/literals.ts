import jsTokens from "js-tokens";
import { wordsOf } from "../../../runtime/engine/index.ts";
import type { Problem } from "../../../runtime/errors.ts";
import { decode } from "../../../runtime/files/text.ts";
import { PACKS } from "../../../runtime/library/pack.ts";
import { SKILLS } from "../../../runtime/library/skill.ts";
import type { Library, Pack, Skill, Tree } from "../../../runtime/library/types.ts";
import { fingerprintsOfCase, fingerprintsOfLiteral, stringsIn } from "./fingerprints.ts";

interface Literal {
  text: string;
  file: string;
  line?: number;
}

/** The text in a source's strings and patterns, and the names in it that could be a tool's. */
function* sourceLiterals(source: string, file: string): Generator<Literal> {
  let line = 1;
  for (const { type, value } of jsTokens(source)) {
    if (/String|Template|RegularExpression/.test(type) || (type === "IdentifierName" && value.includes("_"))) {
      yield { text: value, file, line };
    }
    if (value.includes("\n")) line += value.split("\n").length - 1;
  }
}

function* dataLiterals(data: Record<string, string>, folder: string): Generator<Literal> {
  for (const [name, json] of Object.entries(data)) {
    for (const text of stringsIn(JSON.parse(json))) yield { text, file: `${folder}/${name}` };
  }
}

function* literalsOf({ manifest, data }: Skill, source: string): Generator<Literal> {
  const folder = `${SKILLS}/${manifest.name}`;
  yield* sourceLiterals(source, `${folder}/skill.ts`);
  const defaults = Object.values(manifest.settings ?? {}).map((schema) => schema.default);
  for (const text of stringsIn([defaults, manifest.when?.facts])) yield { text, file: `${folder}/skill.yaml` };
  yield* dataLiterals(data, folder);
}

function* packLiterals({ manifest, tables, data }: Pack): Generator<Literal> {
  const folder = `${PACKS}/${manifest.name}`;
  for (const [name, table] of Object.entries(tables)) {
    for (const text of stringsIn(Object.values(table))) yield { text, file: `${folder}/${name}.yaml` };
  }
  yield* dataLiterals(data, folder);
}

type Holders = Pick<Library, "skills" | "packs">;

/** Where the skills and packs hold each fingerprint that they have not declared. */
async function indexFingerprints(tree: Tree, { skills, packs }: Holders): Promise<Map<string, Literal[]>> {
  const sources = await tree.read(skills.map(({ manifest }) => `${SKILLS}/${manifest.name}/skill.ts`));
  const holders = [
    ...skills.map((skill, at) => ({ ...skill, literals: literalsOf(skill, decode(sources[at] as Uint8Array)) })),
    ...packs.map((pack) => ({ ...pack, literals: packLiterals(pack) })),
  ];
  const index = new Map<string, Literal[]>();
  for (const { manifest, literals } of holders) {
    const declared = new Set(manifest.declaredLiterals?.flatMap((text) => [...fingerprintsOfLiteral(text)]));
    for (const literal of literals) {
      for (const fingerprint of fingerprintsOfLiteral(literal.text)) {
        if (!declared.has(fingerprint) && !index.get(fingerprint)?.push(literal)) index.set(fingerprint, [literal]);
      }
    }
  }
  return index;
}

export interface SuiteCases {
  name: string;
  /** Traces or scenarios. */
  cases: AsyncIterable<object> | Iterable<object>;
  /** Set for a team's own suite, whose tools are the team's. */
  own?: boolean | undefined;
}

/**
 * Finds the tool names, people, addresses and sentences that skills and packs of this tree share with a suite. Such a skill
 * scores well on that suite and does nothing anywhere else. The suites are streamed.
 */
export async function copiedLiterals(
  tree: Tree,
  holders: Holders,
  suites: SuiteCases[],
  ownTools: string[] = [],
): Promise<Problem[]> {
  if (holders.skills.length + holders.packs.length === 0 || suites.length === 0) return [];
  const index = await indexFingerprints(tree, holders);
  const vocabulary = new Set(
    [...index.keys()].filter((fingerprint) => fingerprint.startsWith("sentence:")).flatMap(wordsOf),
  );
  for (const tool of ownTools) index.delete(`tool name:${tool.toLowerCase()}`);
  const found = new Map<Literal, Problem>();
  for (const suite of [...suites.filter(({ own }) => own), ...suites.filter(({ own }) => !own)]) {
    const fingerprintsOf = fingerprintsOfCase(vocabulary);
    for await (const each of suite.cases) {
      for (const fingerprint of fingerprintsOf(each)) {
        const [kind, text] = fingerprint.split(":");
        const literals = suite.own && kind === "tool name" ? [] : (index.get(fingerprint) ?? []);
        index.delete(fingerprint);
        for (const literal of literals.filter((literal) => !found.has(literal))) {
          found.set(literal, {
            code: "copied-literal",
            file: literal.file,
            line: literal.line,
            message: `the ${kind} "${text}" is also in the suite ${suite.name}`,
            fix: "Judge by what the text does, or make it a setting. If it is meant, list it under declaredLiterals.",
          });
        }
      }
    }
  }
  return [...found.values()];
}
