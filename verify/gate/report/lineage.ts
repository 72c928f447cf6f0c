import type { LineageNode } from "../../skills/checks/lineage.ts";
import type { SkillChange } from "../types.ts";

const MAX_NODES = 40;

/** Mermaid has its own links, markup and directives, so a label keeps only what cannot start one. */
const label = (text: string) =>
  `"${text
    .replace(/[^\w .,-]+|(?<=\bgh)-/gi, " ")
    .trim()
    .slice(0, 100)}"`;

/** Each changed skill below its parents, and below the search that wrote it. */
export function lineageGraph(skills: SkillChange[]): string[] {
  const ids = new Map<string, string>();
  const lines: string[] = [];
  const waiting: [node: LineageNode, child?: string][] = skills.flatMap(({ lineage }) => (lineage ? [[lineage]] : []));
  for (const [{ name, version, digest, synthesis, parents }, child] of waiting) {
    const key = `${name} ${version} ${digest}`;
    if (!ids.has(key) && ids.size < MAX_NODES) {
      const id = `s${ids.size}`;
      ids.set(key, id);
      lines.push(`${id}[${label(`${name} ${version}`)}]`);
      if (!child) lines.push(`style ${id} stroke-width:3px`);
      if (synthesis)
        lines.push(
          `${id}r([${label(`${synthesis.proposer}, run ${synthesis.run}, round ${synthesis.round}`)}]) -.-> ${id}`,
        );
      waiting.push(...parents.map((parent): [LineageNode, string] => [parent, id]));
    }
    if (child && ids.has(key)) lines.push(`${ids.get(key)} --> ${child}`);
  }
  return lines.length ? ["```mermaid", "flowchart LR", ...lines.map((each) => `  ${each}`), "```"] : [];
}
