/** Asks the guard's servers for the calls that wait for a person, and passes a person's answer on. */
import type { WaitingApproval } from "../../runtime/adapters/approvals/queue.ts";
import { HardeError, messageOf, usage } from "../../runtime/errors.ts";

export interface ApprovalServer {
  url: string;
  approvals: WaitingApproval[];
  /** Why it could not be asked. */
  error?: string;
}

const TIMEOUT_MS = 5000;

function addressOf(given: string): string {
  const url = URL.parse(given);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password)
    return url.origin + url.pathname.replace(/(?:\/v1)?\/?$/, "");
  throw usage(
    "--approvals takes an http or https URL, without a user name or password",
    "Give the one that it printed.",
  );
}

export function openApprovals(given: string[], token: string) {
  const urls = [...new Set(given.map(addressOf))];
  async function ask(url: string, path: string, body?: object) {
    try {
      const response = await fetch(`${url}/v1/approvals${path}`, {
        method: body ? "POST" : "GET",
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
        body: body && JSON.stringify(body),
        // A redirect would take the token elsewhere.
        redirect: "error",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const answer = await response.json();
      if (!response.ok) throw new Error(answer?.error?.message ?? `it answered with status ${response.status}`);
      return answer;
    } catch (error) {
      throw new HardeError({ code: "approvals-failed", message: messageOf((error as Error).cause ?? error) });
    }
  }
  async function waitingAt(url: string): Promise<ApprovalServer> {
    try {
      const answer = await ask(url, "");
      if (!Array.isArray(answer?.approvals)) throw new Error("it is no server of a guard");
      return { url, approvals: answer.approvals };
    } catch (error) {
      return { url, approvals: [], error: messageOf(error) };
    }
  }
  return {
    list: (): Promise<ApprovalServer[]> => Promise.all(urls.map(waitingAt)),
    async answer(url: string, id: string, approved: boolean): Promise<void> {
      if (!urls.includes(url)) throw usage("this server was not named with --approvals");
      await ask(url, `/${encodeURIComponent(id)}`, { approved });
    },
  };
}
