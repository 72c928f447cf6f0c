import type { Trace } from "../../../release/client/trace.ts";
import type { HarnessEntry } from "../../../runtime/library/types.ts";
import * as terminal from "../../reports/terminal.ts";
import type { LineageNode } from "../checks/lineage.ts";
import type { Catalog, Details } from "./catalog.ts";

const oneLine = (text: string) => terminal.oneLine(text, Number.POSITIVE_INFINITY);
const table = (rows: string[][]) =>
  terminal.table(
    rows.map((row) => row.map(oneLine)),
    "",
  );

export const showCatalog = ({ skills, packs, harnesses }: Catalog): string =>
  [
    table([
      ["SKILL", "VERSION", "MODULE", "FROM", "SUMMARY"],
      ...skills.map(({ name, version, module, origin, summary }) => [name, version, module, origin, summary]),
    ]),
    packs.length > 0 &&
      table([
        ["PACK", "VERSION", "EXTENDS", "FROM", "SUMMARY"],
        ...packs.map((each) => [each.name, each.version, each.extends ?? "", each.origin, each.summary]),
      ]),
    table([
      ["HARNESS", "FROM", "SUMMARY"],
      ...harnesses.map((each) => [each.default ? `${each.name} *` : each.name, each.origin, each.summary]),
    ]),
  ]
    .filter(Boolean)
    .join("\n\n");

function lineageLines({ name, version, digest, where, synthesis, parents, repeated }: LineageNode): string[] {
  const lines = [
    oneLine(`${name} ${version} ${digest.slice(0, 19)} (${repeated ? "see above" : (where ?? "not found")})`),
  ];
  if (synthesis && !repeated) {
    const { proposer, run, round, guide, reasoning } = synthesis;
    const made = `by ${proposer} in round ${round} of ${run}${guide ? `, with the guide ${guide}` : ""}: ${reasoning}`;
    lines.push(`${parents.length > 0 ? "│" : " "}  ${oneLine(made)}`);
  }
  for (const parent of parents) {
    const [first, rest] = parent === parents.at(-1) ? ["└─ ", "   "] : ["├─ ", "│  "];
    lines.push(...lineageLines(parent).map((line, at) => (at === 0 ? first : rest) + line));
  }
  return lines;
}

/** A label beside the first of its values. A label with none is left out. */
const fields = (values: Record<string, string[]>): string =>
  table(
    Object.entries(values).flatMap(([label, lines]) =>
      lines.filter(Boolean).map((line, at) => [at === 0 ? label : "", line]),
    ),
  );

const provenanceFields = ({ release, upstream, commit, pullRequest, evidence = [] }: Trace) => ({
  release: [upstream ? `${release}, which took it from its upstream, ${upstream}` : release],
  commit: [commit ?? ""],
  "pull request": [pullRequest?.url ?? ""],
  "approved by": [pullRequest ? pullRequest.approvers.join(", ") || "nobody" : ""],
  evidence,
});

const showSkill = (skill: NonNullable<Details["skill"]>): string =>
  `${fields({
    skill: [`${skill.name} ${skill.version} (${skill.origin})`],
    summary: [skill.summary],
    module: [skill.needsModel ? `${skill.module}, needs a model` : skill.module],
    protects: [skill.protects.join(", ")],
    maturity: [skill.maturity ?? ""],
    packs: [skill.packs?.join(", ") ?? ""],
    digest: [skill.digest],
    "as a parent": [skill.ownDigest === skill.digest ? "" : skill.ownDigest],
    harnesses: [skill.harnesses.join(", ")],
    settings: Object.entries(skill.settings ?? {}).map(
      ([key, schema]) =>
        `${key} = ${JSON.stringify(schema.default) ?? "(required)"}${schema.description ? `: ${schema.description}` : ""}`,
    ),
    "false alarms": skill.falseAlarms ?? [],
    ...(skill.provenance && provenanceFields(skill.provenance)),
  })}\n\n${lineageLines(skill.lineage).join("\n")}`;

const showPack = (pack: NonNullable<Details["pack"]>): string =>
  fields({
    pack: [`${pack.name} ${pack.version} (${pack.origin})`],
    summary: [pack.summary],
    digest: [pack.digest],
    files: [pack.files.join(", ")],
    skills: [pack.skills.join(", ")],
    harnesses: [pack.harnesses.join(", ")],
    it: pack.entries,
  });

const showEntry = ({ skill, shadow, settings }: HarnessEntry): string =>
  `${skill}${shadow ? " (in shadow)" : ""} ${Object.keys(settings).length > 0 ? JSON.stringify(settings) : ""}`;

const showHarness = ({
  name,
  origin,
  summary,
  digest,
  trust,
  modules,
  tools,
  packs,
}: NonNullable<Details["harness"]>): string =>
  fields({
    harness: [`${name} (${origin})`],
    summary: [summary],
    digest: [digest],
    trusts: [[trust.system && "the system prompt", trust.user && "the user"].filter(Boolean).join(" and ") || "nobody"],
    ...Object.fromEntries(Object.entries(modules).map(([module, entries]) => [module, entries.map(showEntry)])),
    packs: [packs.join(", ")],
    tools: Object.entries(tools).map(([tool, notes]) => `${tool} ${JSON.stringify(notes)}`),
  });

export const showDetails = ({ skill, pack, harness }: Details): string =>
  [skill && showSkill(skill), pack && showPack(pack), harness && showHarness(harness)].filter(Boolean).join("\n\n");
