import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import type { ListenOptions, Server } from "../runtime/adapters/http/server.ts";
import { printer } from "./print.ts";
import { wholeNumber } from "./values.ts";

export const addServerOptions = (command: Command, defaultPort?: number): Command =>
  command
    .option("--host <host>", "address to bind; any but loopback needs a token in HARDE_TOKEN", "127.0.0.1")
    .option("--port <port>", "port to listen on; 0 takes a free one", wholeNumber(0, 65_535), defaultPort)
    .option("--max-sessions <count>", "past this, the session unused longest is closed", wholeNumber(1, 1e7));

/** The token has no flag: every user of a machine can read a command line. */
export function serverOptions(command: Command): ListenOptions & { maxSessions?: number | undefined } {
  const { host, port, maxSessions } = command.opts();
  return { host, port, maxSessions, token: process.env.HARDE_TOKEN?.trim() || undefined };
}

export const stopSignal = (): Promise<unknown> =>
  new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));

export async function runUntilStopped(command: Command, server: Server, guard: { close(): Promise<void> }) {
  // On a large machine V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=30");
  try {
    const stopped = stopSignal();
    printer<{ url: string }>(command, { pretty: ({ url }) => `listening on ${url}` })({ url: server.url });
    await stopped;
  } finally {
    await server.close();
    await guard.close();
  }
}
