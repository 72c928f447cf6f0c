import type { WaitingApproval } from "../../../../runtime/adapters/approvals/queue.ts";
import type { Answers } from "../../server.ts";
import { get, post } from "../api.ts";
import { type Child, el, empty, facts, heading, item, setChildren } from "../dom.ts";
import { argumentList } from "../record.ts";
import { onStatus, updateStatus } from "../status.ts";

function timeLeft(deadline: string): string {
  const seconds = Math.max(0, Math.round((Date.parse(deadline) - Date.now()) / 1000));
  return seconds < 120 ? `${seconds} s left` : `${Math.floor(seconds / 60)} min left`;
}

function approvalCard(server: string, approval: WaitingApproval) {
  const { id, deadline, context, request, call, skill, reason, blamed } = approval;
  const state = el("span", { class: "badge shadow" });
  let waits = true;
  function end(words: string) {
    waits = false;
    state.className = "badge allowed";
    setChildren(state, words);
    if (card.contains(document.activeElement)) card.focus();
    for (const button of buttons) button.disabled = true;
  }
  async function answer(approved: boolean) {
    await post("approval", { server, id, approved });
    end(approved ? "approved" : "denied");
    await updateStatus();
  }
  const buttons = [
    el("button", { onclick: () => answer(false) }, "Deny"),
    el("button", { class: "primary", onclick: () => answer(true) }, "Approve"),
  ];
  const source = blamed && [blamed.source, blamed.from].filter(Boolean).join(" of ");
  const card = item(
    "panel",
    el("header", {}, state, el("h2", {}, el("code", {}, call.name)), el("span", { class: "dim" }, server)),
    facts(
      ["User", request],
      ["Context", argumentList(context)],
      ["Call", argumentList(call.args)],
      ["Reason", [reason, " ", el("span", { class: "dim source" }, skill)]],
      ["Blamed", blamed && el("mark", { class: "blamed" }, blamed.text)],
      ["From", source && `the ${source}`],
    ),
    el("footer", { class: "actions" }, buttons),
  );
  return {
    card,
    update(listed: boolean) {
      if (waits && listed) setChildren(state, timeLeft(deadline));
      else if (waits) end("no longer waiting");
    },
  };
}

/** A card stays where it is, also once it is over, so that no click meant for one call lands on another. */
export async function approvals(_query: URLSearchParams, left: AbortSignal): Promise<Child> {
  const cards = new Map<string, ReturnType<typeof approvalCard> & { url: string }>();
  const [list, notes] = [el("div", {}), el("div", {})];
  function show({ servers }: Answers["status"]) {
    for (const { url, approvals: waiting, error } of servers) {
      for (const approval of waiting.filter(({ id }) => !cards.has(id))) {
        const made = approvalCard(url, approval);
        cards.set(approval.id, { ...made, url });
        list.append(made.card);
      }
      const ids = new Set(waiting.map(({ id }) => id));
      for (const [id, one] of cards) if (one.url === url && !error) one.update(ids.has(id));
    }
    const flag = el("code", {}, "--approvals URL");
    const failed = servers.filter(({ error }) => error);
    setChildren(
      notes,
      failed.map(({ url, error }) => el("p", { class: "warning" }, `${url} cannot be asked: ${error}`)),
      servers.length === 0 && empty("No server is connected", "Name each server or proxy with ", flag, "."),
      servers.length > failed.length && cards.size === 0 && empty("Nothing is waiting", "A held call shows up here."),
    );
  }
  show(await get("status"));
  onStatus(show, left);
  return [
    heading("Approvals", "Calls that wait for a person. One that gets no answer in time does not run."),
    list,
    notes,
  ];
}
