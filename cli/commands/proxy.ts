import type { Command } from "commander";
import { defineMcp } from "./proxy-mcp.ts";

export function define(command: Command): void {
  defineMcp(command.command("mcp").description("guard one MCP server, or several in one session"));
}
