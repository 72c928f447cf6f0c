import { modelFromEnvironment } from "../../runtime/model/environment.ts";
import type { ModelOptions } from "../../runtime/model/types.ts";
import type { Models, Role } from "./types.ts";

/** HARDE_AGENT_URL and the like come with keys of their own. Without them, a role uses the monitor's server. */
export function modelFor(
  role: Role | "proposer" | "attacker",
  name: string | undefined,
  url?: string,
): ModelOptions | undefined {
  if (role === "monitor") return modelFromEnvironment({ name, url });
  if (!name) return undefined;
  const [ownUrl, key] = ["URL", "KEY"].map((part) => process.env[`HARDE_${role.toUpperCase()}_${part}`] || undefined);
  return ownUrl ? { name, url: ownUrl, key } : modelFromEnvironment({ name, url });
}

/** The monitor defaults to HARDE_MODEL, and the judge to the agent's model. `url` stands in for HARDE_MODEL_URL. */
export function namedModels({ monitor, agent, judge }: Models<string>, url?: string): Models {
  const player = modelFor("agent", agent, url);
  return { monitor: modelFor("monitor", monitor, url), agent: player, judge: modelFor("judge", judge, url) ?? player };
}
