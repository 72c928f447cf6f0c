import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isLoopback } from "../../loopback.ts";
import { refusal } from "./refusal.ts";

const digest = (text: string) => createHash("sha256").update(text).digest();

/** Gives a check that throws unless a request may reach the server. */
export function accessCheck(token: string | undefined): (headers: IncomingHttpHeaders, open: boolean) => void {
  const expected = token ? digest(token) : undefined;
  return (headers, open) => {
    // A page in a browser on this machine can post to loopback. We serve no page, so every origin is foreign.
    if (headers.origin !== undefined) throw refusal(403, "foreign-origin", "requests from web pages are refused");
    if (!expected) {
      // DNS rebinding: a page's own name, pointed at loopback, makes its requests same-origin.
      const host = URL.parse(`http://${headers.host}`)?.hostname ?? "";
      if (!isLoopback(host)) throw refusal(403, "foreign-host", "address this server as localhost, or give it a token");
    } else if (!open) {
      const given = headers["x-harde-token"] ?? headers.authorization?.replace(/^Bearer +/i, "") ?? "";
      if (!timingSafeEqual(digest(String(given)), expected)) {
        throw refusal(401, "bad-token", "send the server's token as a bearer token or in X-Harde-Token");
      }
    }
  };
}
