import { HardeError, messageOf } from "../../runtime/errors.ts";
import type { Read } from "../tuf/layout.ts";
import { tooLong } from "./directory.ts";

export interface Connection {
  authorization?: string | undefined;
  /** The longest silence, in milliseconds. A whole request may take twenty times as long. */
  timeout: number;
  signal?: AbortSignal | undefined;
}

/** One request, bounded in size and time. `fetch` drops the credentials if it is redirected to another origin. */
export async function request(url: string, limit: number, connection: Connection, init: RequestInit = {}) {
  const { authorization, timeout, signal } = connection;
  const controller = new AbortController();
  const abort = () => controller.abort();
  const silence = setTimeout(abort, timeout).unref();
  const deadline = setTimeout(abort, timeout * 20).unref();
  signal?.addEventListener("abort", abort);
  try {
    if (signal?.aborted) abort();
    const headers = { ...init.headers, "cache-control": "no-cache", ...(authorization && { authorization }) };
    const response = await fetch(url, { ...init, headers, signal: controller.signal });
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of (response.ok && response.body) || []) {
      length += chunk.length;
      if (length > limit) throw tooLong(url, limit);
      chunks.push(chunk);
      silence.refresh();
    }
    return { response, body: Buffer.concat(chunks) };
  } catch (error) {
    if (error instanceof HardeError) throw error;
    if (controller.signal.aborted)
      throw new HardeError({ code: "stalled", file: url, message: "the download stalled" });
    const cause = messageOf((error as Error).cause ?? error);
    const fix = /certificate/.test(cause) ? "For a private authority, set NODE_EXTRA_CA_CERTS to its file." : undefined;
    throw new HardeError({ code: "unreachable", file: url, message: `it cannot be reached: ${cause}`, fix });
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    signal?.removeEventListener("abort", abort);
    abort();
  }
}

export function refused(url: string, status: number): HardeError {
  const denied = [401, 403, 404].includes(status);
  const fix = denied ? "Check the address. A private source needs a token: set HARDE_RELEASE_TOKEN." : undefined;
  return new HardeError({ code: denied ? "denied" : "unreachable", file: url, message: `it answered ${status}`, fix });
}

export const readHttp =
  (base: string, connection: Connection): Read =>
  async (path, limit) => {
    const url = `${base}/${path}`;
    const { response, body } = await request(url, limit, connection);
    // A bucket that may not be listed answers 403 for a missing file.
    if (response.status === 404 || response.status === 403) return undefined;
    if (!response.ok) throw refused(url, response.status);
    return body;
  };
