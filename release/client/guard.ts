import { createGuard } from "../../runtime/guard/guard.ts";
import { makePlan } from "../../runtime/guard/plan.ts";
import type { Guard, GuardOptions } from "../../runtime/guard/types.ts";
import { followRelease, type ReleaseFeed } from "./follow.ts";
import type { ReleaseOptions } from "./options.ts";

export interface ReleaseGuard extends Guard {
  release: Pick<ReleaseFeed, "status" | "refresh">;
}

/** A guard that follows a release, and takes only those that have its harness and can run with its model. */
export async function guardRelease(
  release: ReleaseOptions,
  options: Omit<GuardOptions, "library">,
): Promise<ReleaseGuard> {
  const feed = await followRelease(release, (library) => makePlan(library, { ...options, library }));
  try {
    const override = (skill: string, tool: string) => options.override?.(skill, tool) ?? feed.override(skill, tool);
    const guard = await createGuard({ ...options, library: feed, override });
    return Object.assign(guard, { release: { status: feed.status, refresh: feed.refresh } });
  } catch (error) {
    await feed.close();
    throw error;
  }
}
