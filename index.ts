import { existsSync } from "node:fs";
import { join } from "node:path";
import { HardeError } from "./runtime/errors.ts";
import { createGuard } from "./runtime/guard/guard.ts";
import type { Guard, GuardOptions } from "./runtime/guard/types.ts";
import { bundledLibrary } from "./runtime/library/bundled.ts";
import type { Library } from "./runtime/library/types.ts";
import { modelFromEnvironment } from "./runtime/model/environment.ts";
import type { Model, ModelOptions } from "./runtime/model/types.ts";

export { HardeError, type Problem } from "./runtime/errors.ts";
export { directoryStore } from "./runtime/guard/directory-store.ts";
export type * from "./runtime/guard/types.ts";
export type { Model, ModelOptions } from "./runtime/model/types.ts";

export interface OpenOptions extends Pick<GuardOptions, "harness" | "mode" | "approve" | "store" | "observe"> {
  /** A repository's root directory. The default is the library in the package. */
  library?: string | undefined;
  /** The monitor model. The default is what HARDE_MODEL names. */
  model?: ModelOptions | Model | undefined;
}

async function libraryAt(root: string): Promise<Library> {
  // A mistyped path must not quietly give the bundled library without the team's own rules.
  if (!existsSync(join(root, "skills.yaml")) && !existsSync(join(root, "library"))) {
    throw new HardeError({
      code: "no-library",
      message: `${root} has no skills.yaml and no library/`,
      fix: "Name a repository's root, or run skills init there.",
    });
  }
  const [{ loadLibrary }, { workTree }] = await Promise.all([
    import("./runtime/library/load.ts"),
    import("./runtime/library/tree.ts"),
  ]);
  return loadLibrary(workTree(root));
}

async function connect(model: OpenOptions["model"]): Promise<Model | undefined> {
  if (!model || "chat" in Object(model)) return model as Model | undefined;
  return (await import("./runtime/model/client.ts")).openModel(model as ModelOptions);
}

/** Opens a guard. It throws rather than run with less than it was asked for. */
export async function openGuard({
  library,
  model = modelFromEnvironment(),
  ...options
}: OpenOptions = {}): Promise<Guard> {
  return createGuard({
    ...options,
    library: library === undefined ? await bundledLibrary() : await libraryAt(library),
    model: await connect(model),
  });
}
