import type { Turn } from "../../../log/conversation.ts";
import type { Piece } from "../../../log/highlight.ts";
import { get } from "../api.ts";
import { type Child, el, facts, heading, item, nodesOf } from "../dom.ts";
import { markButtons, outcomeBadge, reasonsOf } from "../record.ts";
import { linkTo } from "../route.ts";
import { counted } from "../words.ts";

/** Of a long untouched stretch, this much shows at each end until it is unfolded. */
const CONTEXT = 240;
const ROLES: Record<string, string> = { user: "User", system: "System", call: "Call", answer: "Answer" };

function folded(text: string): Child {
  if (text.length < 3 * CONTEXT) return text;
  const middle = text.slice(CONTEXT, -CONTEXT);
  const onclick = () => {
    button.closest<HTMLElement>(".item")?.focus();
    button.replaceWith(...nodesOf(middle));
  };
  const button = el("button", { class: "fold", onclick }, `Show ${counted(middle.length, "more character")}`);
  return [text.slice(0, CONTEXT), button, text.slice(-CONTEXT)];
}

function pieceOf({ text, cut, blamed, omitted }: Piece): Child {
  const names = [cut && "cut", blamed && "blamed"].filter(Boolean);
  return [
    names.length ? el("mark", { class: names.join(" "), title: names.join(" and ") }, text) : folded(text),
    !!omitted && el("span", { class: "fold dim" }, `${counted(omitted, "character")} left out`),
  ];
}

function turnItem({ role, name, agent, pieces, record }: Turn, focus: string) {
  // What was cut is highlighted in the text itself.
  const reasons = record ? reasonsOf(record).filter(([label]) => label !== "Cut") : [];
  const turn = item(
    `turn ${role in ROLES ? role : "foreign"}`,
    el(
      "header",
      {},
      el("h2", {}, ROLES[role] ?? role, " ", name && el("code", {}, name)),
      agent && el("span", { class: "dim" }, `subagent ${agent}`),
      record && [outcomeBadge(record), el("span", { class: "actions" }, markButtons(record))],
    ),
    pieces.length > 0 && el("div", { class: "text" }, pieces.map(pieceOf)),
    reasons.length > 0 && facts(...reasons),
  );
  turn.toggleAttribute("data-start", record?.id === focus);
  return turn;
}

export async function conversation(query: URLSearchParams): Promise<Child> {
  const { focus, captured, turns, earlier, later } = await get("conversation", query);
  const { service, session, harness, release } = focus;
  const further = (record: string | undefined, name: string) =>
    record && el("p", { class: "pager" }, el("a", { href: linkTo(undefined, { record }) }, name));
  return [
    heading("Conversation", `${service} · harness ${harness} · ${release} · ${session}`),
    !captured &&
      el(
        "p",
        { class: "warning" },
        "It was not captured or has expired, so this is only what the log holds. ",
        el("code", {}, "--capture DAYS"),
        " keeps whole conversations.",
      ),
    el(
      "p",
      { class: "legend" },
      el("mark", { class: "cut" }, "cut, or would be"),
      el("mark", { class: "blamed" }, "blamed for a call"),
    ),
    further(earlier, "Earlier turns"),
    turns.map((turn) => turnItem(turn, focus.id)),
    further(later, "Later turns"),
  ];
}
