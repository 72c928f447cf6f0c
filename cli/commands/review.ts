import { existsSync } from "node:fs";
import type { Command } from "commander";
import { usage } from "../../runtime/errors.ts";
import { isLoopback } from "../../runtime/loopback.ts";
import { LogTable } from "../../verify/log/table.ts";
import { serveReview } from "../../verify/review/server.ts";
import { addLogArguments, sinceOf } from "../intake/log-arguments.ts";
import { printer, progress } from "../print.ts";
import { newToken, runUntilStopped } from "../server-options.ts";
import { repeated, wholeNumber } from "../values.ts";

export function define(command: Command): void {
  addLogArguments(command)
    .option("--approvals <url>", "a server or proxy whose calls wait for a person with HARDE_APPROVER_TOKEN", repeated)
    .option("--host <host>", "address to bind; any but loopback needs HARDE_APPROVER_TOKEN", "127.0.0.1")
    .option("--port <port>", "port to listen on; 0 takes a free one", wholeNumber(0, 65_535), 0)
    .action(async (logs: string[], { approvals = [], host, port }) => {
      const print = printer<{ url: string; token?: string | undefined }>(command, {
        pretty: ({ url, token }) =>
          `listening on ${url}\n${token ? `open ${url}/#token=${token}` : "sign in with HARDE_APPROVER_TOKEN"}`,
      });
      const given = process.env.HARDE_APPROVER_TOKEN?.trim() || undefined;
      if (!given && approvals.length)
        throw usage(
          "--approvals needs the approver's token",
          "Set HARDE_APPROVER_TOKEN to the one that the server has.",
        );
      if (!given && !isLoopback(host))
        throw usage(`other machines could reach "${host}"`, "Set HARDE_APPROVER_TOKEN to a long random string.");
      const token = given ?? newToken();
      // Someone who only approves calls needs no log.
      const paths = approvals.length && command.args.length === 0 ? logs.filter(existsSync) : logs;
      const table = await LogTable.open(paths, { since: sinceOf(command), warn: progress });
      const server = await serveReview(table, { host, port, token, approvals });
      await runUntilStopped(server, { close: async () => table.close() }, () =>
        print({ url: server.url, token: given ? undefined : token }),
      );
    });
}
