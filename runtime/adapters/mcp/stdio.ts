import { setTimeout as sleep } from "node:timers/promises";
import { HardeError } from "../../errors.ts";
import { overLines } from "./lines.ts";
import { openRelay, type RelayOptions } from "./relay.ts";

/** How long answers are awaited after the client's input has ended, as it does at once in a shell pipeline. A signal ends the wait. */
const DRAIN_MS = 60_000;

/** Guards a server for the client on our own stdin and stdout, until either leaves or `stopped` resolves. */
export async function proxyOverStdio(options: Omit<RelayOptions, "client">, stopped: Promise<unknown>): Promise<void> {
  const { stdin, stdout } = process;
  let leave = (_reason: string) => {};
  const left = new Promise((resolve) => (leave = resolve));
  const client = overLines(stdin.pause(), stdout, { message: (message) => relay.fromClient(message), closed: leave });
  const relay = await openRelay({ ...options, client });
  stdin.resume();
  try {
    const drained = left.then(() => Promise.race([relay.settled(), sleep(DRAIN_MS, undefined, { ref: false })]));
    const reason = await Promise.race([relay.gone, Promise.race([drained, stopped]).then(() => undefined)]);
    if (reason) throw new HardeError({ code: "server-gone", message: reason });
  } finally {
    await relay.close();
    await options.session.close().finally(client.close);
  }
}
