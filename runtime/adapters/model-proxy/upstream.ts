import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import https from "node:https";
import { HardeError, messageOf } from "../../errors.ts";
import { lengthOf } from "../../json-parts.ts";
import { endWith } from "../http/body.ts";
import { refusal } from "../http/refusal.ts";

export interface UpstreamOptions {
  /** The model server's base URL. */
  upstream: string;
  /** Sent in place of the client's key. */
  upstreamKey?: string | undefined;
  /** The proxy's own token, which is never passed on. */
  token?: string | undefined;
}

/** Where a client sent its request. The path includes the query. */
export interface Target {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
}

export type Ask = (body: Buffer[]) => Promise<IncomingMessage>;

const NOT_PASSED =
  /^(?:host|connection|keep-alive|te|trailer|upgrade|expect|transfer-encoding|content-length|accept-encoding|proxy-.*|x-harde-.*)$/;

export const passedHeaders = (headers: IncomingHttpHeaders): IncomingHttpHeaders =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_PASSED.test(name)));

/** The headers for a body that is passed on decompressed. */
export const plainHeaders = ({ "content-encoding": _, ...headers }: IncomingHttpHeaders): IncomingHttpHeaders =>
  passedHeaders(headers);

export const badUpstream = (message: string) => refusal(502, "bad-upstream", `the model server ${message}`);

function baseOf(upstream: string): URL {
  const base = URL.parse(upstream);
  if (base && /^https?:$/.test(base.protocol)) return base;
  throw new HardeError({
    code: "bad-upstream",
    message: "the upstream is not an http or https URL",
    fix: "Give the base URL that your agent used before, such as https://api.openai.com/v1.",
  });
}

/** It uses node:http and not fetch, which adds about a millisecond and gives up on a slow model after five minutes. */
export function connect({ upstream, upstreamKey, token }: UpstreamOptions) {
  const base = baseOf(upstream);
  const prefix = base.pathname.replace(/\/+$/, "");
  const transport = base.protocol === "https:" ? https : http;
  const agent = new transport.Agent({ keepAlive: true, timeout: 4000 });

  function pathOf(requested: string, headers: IncomingHttpHeaders): string {
    // An OpenAI base URL includes its version. Anthropic's clients add theirs to whatever they are given.
    const hasVersion = prefix !== "" && (!headers["anthropic-version"] || prefix.endsWith("/v1"));
    const rest = hasVersion ? requested.replace(/^\/v1(?=\/)/, "") : requested;
    const path = requested.startsWith(`${prefix}/`) ? requested : prefix + rest;
    return base.search ? `${path}${path.includes("?") ? "&" : "?"}${base.search.slice(1)}` : path;
  }

  function headersOf(headers: IncomingHttpHeaders): IncomingHttpHeaders {
    const passed = passedHeaders(headers);
    for (const name of ["authorization", "x-api-key", "api-key"]) {
      if (upstreamKey || (token && passed[name]?.includes(token))) delete passed[name];
    }
    if (upstreamKey && headers["anthropic-version"]) passed["x-api-key"] = upstreamKey;
    else if (upstreamKey && headers["api-key"]) passed["api-key"] = upstreamKey;
    else if (upstreamKey) passed.authorization = `Bearer ${upstreamKey}`;
    return { ...passed, "accept-encoding": "identity" };
  }

  /** Gives a function that sends a body where the client sent its own. The signal ends the model's work. */
  function forward({ method, path, headers }: Target, signal: AbortSignal): Ask {
    const options = { agent, method, path: pathOf(path, headers), headers: headersOf(headers), signal };
    return (body) =>
      new Promise((resolve, reject) => {
        if (signal.aborted) return reject(badUpstream("was not asked, as the client has left"));
        const current = transport.request(base, options, (response) => {
          if (!response.headers.location || Number(response.statusCode) < 300) return resolve(response);
          // A client that followed it would go on without the guard.
          response.resume();
          reject(badUpstream("answered with a redirect: give its final address as the upstream"));
        });
        current.on("error", (error) => reject(badUpstream(`cannot be reached: ${messageOf(error)}`)));
        // Some servers take no chunked body.
        if (body.length > 0) current.setHeader("content-length", lengthOf(body));
        endWith(current, body);
      });
  }

  return { forward, close: () => agent.destroy() };
}
