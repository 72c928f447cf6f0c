import { parseDocument } from "yaml";
import { commitTree } from "../../forge/commit-tree.ts";
import { editTree } from "../../forge/commits.ts";
import { newestPin } from "../../release/pin.ts";
import { HardeError } from "../../runtime/errors.ts";
import { decode } from "../../runtime/files/text.ts";
import type { Pin } from "../../runtime/generated/pin.ts";
import { CONFIG, readConfig } from "../../runtime/library/load.ts";
import type { Tree } from "../../runtime/library/types.ts";
import type { Target } from "./candidate.ts";
import { type Proposal, type ProposeOptions, propose } from "./propose.ts";

export type Upgrade = Proposal | { current: string };

async function pinOf(tree: Tree, base: Target): Promise<Pin> {
  const { upstream = "bundled" } = await readConfig(tree);
  if (typeof upstream === "object") return upstream;
  const fix =
    "Pin a signed release with `upstream: { source, root, version }`. The bundled library moves with the tool.";
  throw new HardeError({
    code: "no-pin",
    file: CONFIG,
    message: `on ${base.branch} the upstream is "${upstream}", which is no pin`,
    fix,
  });
}

/** Changes two values, and keeps the file's comments and order. */
async function configWith(tree: Tree, { version, sha256 }: Pin): Promise<string> {
  const [content] = await tree.read([CONFIG]);
  const document = parseDocument(decode(content as Uint8Array));
  document.setIn(["upstream", "version"], version);
  document.setIn(["upstream", "sha256"], sha256);
  return document.toString({ lineWidth: 0 });
}

/** Proposes the base with its pin moved to the channel's current release. Nothing of the work tree goes in. */
export async function upgrade(options: ProposeOptions): Promise<Upgrade> {
  let current: string | undefined;
  async function candidate(root: string, base: Target): Promise<string> {
    const tree = await commitTree(root, base.commit);
    const pin = await pinOf(tree, base);
    const newest = await newestPin(pin, tree, { directory: root });
    if (newest.version === pin.version) current = pin.version;
    return editTree(root, base.commit, { files: current ? {} : { [CONFIG]: await configWith(tree, newest) } });
  }
  return propose({ ...options, candidate }).catch((error) => (current ? { current } : Promise.reject(error)));
}
