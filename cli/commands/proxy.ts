import type { Command } from "commander";
import { defineMcp } from "./proxy-mcp.ts";
import { defineOpenai } from "./proxy-openai.ts";

export function define(command: Command): void {
  defineMcp(command.command("mcp").description("guard one MCP server, or several in one session"));
  defineOpenai(command.command("openai").description("guard any agent that calls an OpenAI or Anthropic API"));
}
