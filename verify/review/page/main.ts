/** The frame of the review page: it signs in, and shows the view that the address names. */
import { messageOf } from "../../../runtime/errors.ts";
import { SignedOut, signIn } from "./api.ts";
import { type Child, el, empty, setChildren } from "./dom.ts";
import { keyHints, onKey } from "./keyboard.ts";
import { currentRoute, linkTo } from "./route.ts";
import { notices, notify, onStatus, updateStatus } from "./status.ts";
import { approvals } from "./views/approvals.ts";
import { conversation } from "./views/conversation.ts";
import { decisions } from "./views/decisions.ts";
import { marks } from "./views/marks.ts";
import { overview } from "./views/overview.ts";
import { refusals } from "./views/refusals.ts";
import { number } from "./words.ts";

/** `left` is aborted when another view takes its place. */
type View = (query: URLSearchParams, left: AbortSignal) => Promise<Child>;

const LISTED: Record<string, View> = { overview, refusals, decisions, approvals, marks };
const VIEWS = new Map(Object.entries({ ...LISTED, conversation }));
const POLL_MS = 2000;

const main = el("main", { tabindex: -1 });
const links = new Map(Object.keys(LISTED).map((name) => [name, el("a", {}, name)]));
let showing = new AbortController();

function signInForm(problem: string) {
  const input = el("input", { id: "token", type: "password", autocomplete: "off", required: true, "data-start": true });
  function onsubmit(event: Event) {
    event.preventDefault();
    signIn(input.value.trim());
    void show();
  }
  return el(
    "form",
    { class: "panel sign-in", onsubmit },
    el("h1", {}, "Sign in"),
    el("p", { class: "dim" }, "Open the link that skills review printed, or enter HARDE_APPROVER_TOKEN."),
    el("label", {}, "Token", input),
    problem && el("p", { class: "warning", role: "alert" }, problem),
    el("button", { class: "primary" }, "Sign in"),
  );
}

const failure = (error: unknown) =>
  error instanceof SignedOut ? signInForm(error.message) : empty("This cannot be shown", messageOf(error));

/** A link carries the token after the #, which a browser never sends. It is taken out of the address at once. */
function takeToken(): void {
  const token = /^#token=(.+)$/.exec(location.hash)?.[1];
  if (!token) return;
  signIn(token);
  history.replaceState(null, "", location.pathname);
}

async function show(): Promise<void> {
  takeToken();
  showing.abort();
  showing = new AbortController();
  const [{ signal }, { view, query }] = [showing, currentRoute()];
  main.setAttribute("aria-busy", "true");
  const draw: View = VIEWS.get(view) ?? overview;
  const content = await draw(query, signal).catch(failure);
  if (signal.aborted) return;
  for (const [name, link] of links) {
    link.href = linkTo(name);
    link.setAttribute("aria-current", name === view ? "page" : "false");
  }
  // A filter keeps the focus while the view is drawn again around it.
  const kept = document.activeElement?.id;
  setChildren(main, content);
  main.removeAttribute("aria-busy");
  const start = main.querySelector<HTMLElement>("[data-start]");
  (start ?? ((kept && document.getElementById(kept)) || main)).focus({ preventScroll: true });
  scrollTo(0, 0);
  start?.scrollIntoView({ block: "nearest" });
  await updateStatus().catch(() => {});
}

async function poll(): Promise<void> {
  // A view says when the server is gone. This would say it every two seconds.
  await updateStatus().catch(() => {});
  setTimeout(poll, POLL_MS);
}

onStatus(({ marks: marked, servers }) => {
  const waiting = servers.reduce((sum, server) => sum + server.approvals.length, 0);
  for (const [name, count] of Object.entries({ approvals: waiting, marks: marked }))
    setChildren(links.get(name) as Element, name, count > 0 && el("span", { class: `tally ${name}` }, number(count)));
  document.title = `${waiting ? `(${waiting}) ` : ""}harde review`;
});

const brand = el("span", { class: "brand" }, el("b", {}, "harde"), " review");
const bar = el("header", { class: "top" }, brand, el("nav", { "aria-label": "Views" }, [...links.values()]));
setChildren(document.body, bar, main, keyHints(), notices);
addEventListener("hashchange", show);
addEventListener("keydown", onKey);
// A button's request that fails ends here, so each says why without a handler of its own.
addEventListener("unhandledrejection", ({ reason }) => notify(`That did not work: ${messageOf(reason)}`));
setTimeout(poll, POLL_MS);
await show();
