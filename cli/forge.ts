import type { GitHub } from "../forge/github.ts";

/** The forge of a repository's remote. Its client is loaded only by the runs that need it. */
export async function openForge(root: string, token?: string): Promise<GitHub> {
  const [{ openGitHub }, { findRemote }] = await Promise.all([
    import("../forge/github.ts"),
    import("../forge/remote.ts"),
  ]);
  return openGitHub({ remote: (await findRemote(root))?.url, token });
}
