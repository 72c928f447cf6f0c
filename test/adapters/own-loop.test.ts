import { hookDriver } from "./drivers/hooks.ts";
import { mcpDriver } from "./drivers/mcp.ts";
import { serveDriver } from "./drivers/serve.ts";
import { behavesLikeTheGuard } from "./stage/behaviours.ts";

const UNSEEN_BY_HOOKS = ["descriptions", "answer", "streaming", "monitor", "details"];

behavesLikeTheGuard("skills serve", serveDriver, { lacks: ["streaming", "images", "monitor"] });
behavesLikeTheGuard("the MCP proxy", mcpDriver, { lacks: ["answer", "streaming", "restart", "monitor", "user"] });
behavesLikeTheGuard("the Claude Code hook", hookDriver("claude-code"), { lacks: UNSEEN_BY_HOOKS });
for (const client of ["codex", "gemini"]) {
  behavesLikeTheGuard(`the ${client} hook`, hookDriver(client), { lacks: [...UNSEEN_BY_HOOKS, "approval", "images"] });
}
