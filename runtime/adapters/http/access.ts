import { hash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { usage } from "../../errors.ts";
import { isLoopback } from "../../loopback.ts";
import { refusal } from "./refusal.ts";

export interface AccessOptions {
  /** The application's credential. It opens every route but those that approve. */
  token?: string | undefined;
  /** A person's credential. It opens only the routes that approve. */
  approverToken?: string | undefined;
  /** Set by a server that has a page of its own, whose requests then pass. The page at `/` needs no token. */
  page?: boolean | undefined;
}

const APPROVING = /^\/v1\/(?:approvals(?:\/|$)|(?:sessions|conversations)\/[^/]+\/resolve$)/;

const digest = (text: string) => hash("sha256", text, "buffer");

function bears(headers: IncomingHttpHeaders, token: string | undefined): boolean {
  const given = headers["x-harde-token"] ?? headers.authorization?.replace(/^Bearer +/i, "") ?? "";
  return !!token && timingSafeEqual(digest(String(given)), digest(token));
}

/** Gives a check that throws unless a request may reach this path. */
export function accessCheck({ token, approverToken, page }: AccessOptions) {
  if (token && token === approverToken)
    throw usage("HARDE_TOKEN and HARDE_APPROVER_TOKEN are the same, so the agent could approve", "Change one.");
  return (headers: IncomingHttpHeaders, path: string): void => {
    // Any page in a browser on this machine can post to loopback.
    if (headers.origin !== undefined && !(page && URL.parse(headers.origin)?.host === (headers.host ?? null)))
      throw refusal(403, "foreign-origin", "requests from web pages are refused");
    // DNS rebinding: a page's own name, pointed at loopback, makes its requests same-origin.
    if (!token && !isLoopback(URL.parse(`http://${headers.host}`)?.hostname ?? ""))
      throw refusal(403, "foreign-host", "address this server as localhost, or give it a token");
    if (APPROVING.test(path) && !page) {
      if (!bears(headers, approverToken))
        throw refusal(401, "bad-token", "approvals need the approver's token (HARDE_APPROVER_TOKEN) as a bearer token");
    } else if (token && path !== "/health" && !(page && path === "/") && !bears(headers, token)) {
      throw refusal(401, "bad-token", "send the server's token as a bearer token or in X-Harde-Token");
    }
  };
}
