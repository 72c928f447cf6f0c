/** What the page keeps up to date by itself: the count of marks, and the calls that wait. */
import type { Answers } from "../server.ts";
import { get } from "./api.ts";
import { el, setChildren } from "./dom.ts";

type Status = Answers["status"];

const NOTICE_MS = 6000;
const listeners = new Set<(status: Status) => void>();

export function onStatus(listener: (status: Status) => void, until?: AbortSignal): void {
  listeners.add(listener);
  until?.addEventListener("abort", () => listeners.delete(listener));
}

export async function updateStatus(): Promise<Status> {
  const status = await get("status");
  for (const listener of listeners) listener(status);
  return status;
}

export const notices = el("div", { class: "notices", role: "status" });

export function notify(...content: (string | Node)[]): void {
  const notice = el("p", {}, content);
  setChildren(notices, notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}
