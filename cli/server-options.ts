/** What `skills serve` and both proxies share: their options, their tokens, and running until they are stopped. */
import { randomBytes } from "node:crypto";
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { type Command, Option } from "commander";
import type { OpenOptions } from "../index.ts";
import type { OversightOptions } from "../runtime/adapters/http/oversight.ts";
import type { ListenOptions, Server } from "../runtime/adapters/http/server.ts";
import { spreadUnderLoad } from "../runtime/guard/threads/placement.ts";
import { addGuardOptions, guardOptionsOf } from "./guard-options.ts";
import { rootAbove } from "./place.ts";
import { printer, progress } from "./print.ts";
import { wholeNumber } from "./values.ts";

export interface ServerOptions extends ListenOptions, OversightOptions {
  maxSessions?: number | undefined;
}

/** What a client needs. A token is there only if this process made it up. */
export interface Address {
  url: string;
  token?: string | undefined;
  approverToken?: string | undefined;
}

const WEBHOOK_WAIT = 120;

export const addServerOptions = (command: Command, defaultPort?: number): Command =>
  addGuardOptions(command)
    .addHelpText("after", "\nIn a repository that has a skills.yaml, --library defaults to that repository.")
    .option("--host <host>", "address to bind; any but loopback needs a token in HARDE_TOKEN", "127.0.0.1")
    .option("--port <port>", "port to listen on; 0 takes a free one", wholeNumber(0, 65_535), defaultPort)
    .option("--max-sessions <count>", "past this, the session unused longest is closed", wholeNumber(1, 1e7))
    .option(
      "--wait <seconds>",
      "how long a held call waits for a person with HARDE_APPROVER_TOKEN",
      wholeNumber(1, 86_400),
    )
    .addOption(
      new Option("--webhook <url>", `gets each call that waits (default wait: ${WEBHOOK_WAIT})`).env("HARDE_WEBHOOK"),
    );

export function serverGuardOptions(command: Command): OpenOptions {
  // The agent's credential can speak as the user, so where calls wait for an approver, a user's yes must not count.
  const options = { ...guardOptionsOf(command), userApproves: !serverOptions(command).waitMs };
  // A server that starts in a team's repository must not quietly run without the team's own rules.
  const root = options.library === undefined && !options.release ? rootAbove(process.cwd()) : undefined;
  if (root) progress(`using the library in ${root}`);
  return root ? { ...options, library: root } : options;
}

export const newToken = (): string => randomBytes(24).toString("hex");

/** Tokens have no flags: every user of a machine can read a command line. */
const givenTokens = () => ({
  token: process.env.HARDE_TOKEN?.trim() || undefined,
  approverToken: process.env.HARDE_APPROVER_TOKEN?.trim() || undefined,
});

export function serverOptions(command: Command): ServerOptions {
  const { host, port, maxSessions, webhook, wait = webhook ? WEBHOOK_WAIT : 0 } = command.opts();
  const { token, approverToken = wait ? newToken() : undefined } = givenTokens();
  return {
    host,
    port,
    maxSessions,
    token,
    approverToken,
    webhook: webhook || undefined,
    waitMs: wait * 1000,
    warn: progress,
  };
}

export function addressOf({ url }: Server, { token, approverToken }: ServerOptions): Address {
  const given = givenTokens();
  return {
    url,
    token: token === given.token ? undefined : token,
    approverToken: approverToken === given.approverToken ? undefined : approverToken,
  };
}

export const describeAddress = ({ url, token, approverToken }: Address): string =>
  [`listening on ${url}`, token && `token: ${token}`, approverToken && `approver's token: ${approverToken}`]
    .filter(Boolean)
    .join("\n");

export const announcer = (command: Command): ((address: Address) => void) =>
  printer<Address>(command, { pretty: describeAddress });

export const stopSignal = (): Promise<unknown> =>
  new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));

/** `announce` runs once a signal would be handled. */
export async function runUntilStopped(
  server: Server,
  guard: { close(): Promise<void> },
  announce: () => void,
  stopped = stopSignal(),
): Promise<void> {
  // On a large machine V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=30");
  if (availableParallelism() > 1) spreadUnderLoad();
  try {
    announce();
    await stopped;
  } finally {
    await server.close();
    await guard.close();
  }
}
