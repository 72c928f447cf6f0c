import { HardeError } from "../../runtime/errors.ts";
import { decode } from "../../runtime/files/text.ts";
import { inspectLibrary, type LoadOptions, readConfig } from "../../runtime/library/load.ts";
import { linkProblem } from "../../runtime/library/tree.ts";
import type { Library, Tree } from "../../runtime/library/types.ts";
import { EVIDENCE } from "../../runtime/library/types.ts";
import { pack } from "../archive.ts";
import { evidenceId } from "./provenance.ts";

/** A commit, packed. */
export interface Build {
  commit: string;
  library: Library;
  /** The names of the skills and of the packs that the commit itself holds. */
  own: string[];
  ownPacks: string[];
  upstream: string;
  evidence: string[];
  archive: Uint8Array;
}

async function readEvidence(tree: Tree): Promise<Map<string, Uint8Array>> {
  const listing = await tree.list(EVIDENCE);
  const links = listing.filter(({ link }) => link);
  if (links.length) throw new HardeError(links.map(({ path }) => linkProblem(path)));
  const paths = listing.map(({ path }) => path).filter(evidenceId);
  const texts = (await tree.read(paths)).map((content) => decode(content).replaceAll("\r\n", "\n"));
  return new Map(texts.map((text, index) => [evidenceId(paths[index] as string) as string, Buffer.from(text)]));
}

export async function buildRelease(tree: Tree & { commit: string }, options: LoadOptions): Promise<Build> {
  const { library, problems, own } = await inspectLibrary(tree, options);
  if (problems.length) throw new HardeError(problems);
  const { upstream } = await readConfig(tree);
  const evidence = await readEvidence(tree);
  return {
    commit: tree.commit,
    library,
    own: own.skills,
    ownPacks: own.packs,
    upstream: typeof upstream === "object" ? `release ${upstream.version}` : "the package",
    evidence: [...evidence.keys()],
    archive: await pack(library, evidence),
  };
}
