import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ReleaseGuard } from "./release/client/guard.ts";
import type { ReleaseOptions } from "./release/client/options.ts";
import { HardeError } from "./runtime/errors.ts";
import type { Override } from "./runtime/generated/catalog.ts";
import { createGuard } from "./runtime/guard/guard.ts";
import type { Guard, GuardOptions } from "./runtime/guard/types.ts";
import { bundledLibrary } from "./runtime/library/bundled.ts";
import type { Library } from "./runtime/library/types.ts";
import type { LogOptions } from "./runtime/log/types.ts";
import { modelFromEnvironment } from "./runtime/model/environment.ts";
import type { Model, ModelOptions } from "./runtime/model/types.ts";
import { checkOptions, type OptionKinds } from "./runtime/options.ts";

export type { ReleaseGuard } from "./release/client/guard.ts";
export type { ReleaseOptions, ReleaseStatus } from "./release/client/options.ts";
export { HardeError, type Problem } from "./runtime/errors.ts";
export type { Override } from "./runtime/generated/catalog.ts";
export { directoryStore } from "./runtime/guard/directory-store.ts";
export type * from "./runtime/guard/types.ts";
export type { LogOptions, LogRecord } from "./runtime/log/types.ts";
export type { AgentModel, Model, ModelOptions } from "./runtime/model/types.ts";

export interface OpenOptions
  extends Pick<GuardOptions, "harness" | "mode" | "approve" | "userApproves" | "store" | "observe"> {
  /** A repository's root directory. The default is the library in the package. */
  library?: string | undefined;
  /** A signed release to run and follow, in place of a repository. */
  release?: ReleaseOptions | undefined;
  /** The monitor model. The default is what HARDE_MODEL names. With `agent`, an adapter gives each session the agent's own. */
  model?: ModelOptions | Model | "agent" | undefined;
  /** The decision log: its file, or more options. */
  log?: string | LogOptions | undefined;
  /** An operator's overrides for this process, as a list or its JSON. The default is HARDE_OVERRIDES. */
  overrides?: Override[] | string | undefined;
}

const OPTIONS: OptionKinds<OpenOptions> = {
  library: ["string"],
  release: ["object"],
  harness: ["string"],
  mode: ["string"],
  model: ["object", "string"],
  log: ["string", "object"],
  overrides: ["string", "object"],
  store: ["object"],
  approve: ["function"],
  userApproves: ["boolean"],
  observe: ["function"],
};

const MODEL_OPTIONS: OptionKinds<ModelOptions> = {
  name: ["string"],
  url: ["string"],
  key: ["string"],
  timeoutMs: ["number"],
  retries: ["number"],
  tokenBudget: ["number"],
  contextTokens: ["number"],
  cache: ["string"],
  body: ["object"],
};

type Resolved = Omit<OpenOptions, "overrides"> & Pick<GuardOptions, "override" | "logged">;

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
  return loadLibrary(workTree(root), {
    resolvePin: async (pin, tree) => (await import("./release/pin.ts")).resolvePin(pin, tree, { directory: root }),
  });
}

async function connect(model: OpenOptions["model"]): Promise<GuardOptions["model"]> {
  if (!model || model === "agent" || "chat" in Object(model)) return model as GuardOptions["model"];
  await checkOptions(model, "the model", MODEL_OPTIONS);
  return (await import("./runtime/model/client.ts")).openModel(model as ModelOptions);
}

async function openUnlogged({
  library,
  release,
  model = modelFromEnvironment(),
  ...options
}: Resolved): Promise<Guard> {
  if (release !== undefined) {
    if (library !== undefined)
      throw new HardeError({ code: "bad-input", message: "give a library or a release, not both" });
    const { guardRelease } = await import("./release/client/guard.ts");
    return guardRelease(release, { ...options, threads: true, model: await connect(model) });
  }
  return createGuard({
    ...options,
    threads: true,
    library: library === undefined ? await bundledLibrary() : await libraryAt(library),
    model: await connect(model),
  });
}

async function openLogged({ log: logOptions, ...options }: Resolved): Promise<Guard> {
  if (logOptions === undefined) return openUnlogged(options);
  const { openLog } = await import("./runtime/log/open.ts");
  const log = await openLog(logOptions, options.mode === "shadow");
  const observe: OpenOptions["observe"] = (event) => {
    log.write(event);
    options.observe?.(event);
  };
  try {
    const guard = await openUnlogged({ ...options, observe, logged: true });
    const { close } = guard;
    return Object.assign(guard, { close: () => close().finally(log.close) });
  } catch (error) {
    await log.close();
    throw error;
  }
}

/** Opens a guard. It throws rather than run with less than it was asked for. */
export function openGuard(options: OpenOptions & { release: ReleaseOptions }): Promise<ReleaseGuard>;
export function openGuard(options?: OpenOptions): Promise<Guard>;
export async function openGuard(asked: OpenOptions = {}): Promise<Guard> {
  await checkOptions(asked, "the guard", OPTIONS);
  const { overrides = process.env.HARDE_OVERRIDES, ...options } = asked;
  if (!overrides) return openLogged(options);
  const { overrideOf, readOverrides, warnOfIdle } = await import("./release/overrides.ts");
  const given = readOverrides(overrides);
  const guard = await openLogged({ ...options, override: (skill, tool) => overrideOf(given, skill, tool) });
  warnOfIdle(given, guard.harness);
  return guard;
}
