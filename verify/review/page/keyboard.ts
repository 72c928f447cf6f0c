/** Shortcuts for moving and marking. Approving has none, so that a stray key cannot let a call run. */
import { el } from "./dom.ts";

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const current = () => document.activeElement?.closest<HTMLElement>(".item");
const press = (selector: string) => current()?.querySelector<HTMLElement>(selector)?.click();

function move(step: number): void {
  const [items, from] = [all(".item"), current()];
  const next = from ? items[items.indexOf(from) + step] : items[0];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
}

const ACTIONS: Record<string, () => void> = {
  j: () => move(1),
  k: () => move(-1),
  Enter: () => press("[data-open]"),
  m: () => press("[data-mark]"),
  "/": () => all(".filters input")[0]?.focus(),
};

export function onKey(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const isTyping = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  if (isTyping && key === "Escape") target.blur();
  if (isTyping || ctrlKey || metaKey || altKey) return;
  if (key === "Enter" && (target instanceof HTMLAnchorElement || target instanceof HTMLButtonElement)) return;
  const action = /^[1-5]$/.test(key) ? () => all(".top nav a")[Number(key) - 1]?.click() : ACTIONS[key];
  if (!action) return;
  event.preventDefault();
  action();
}

const HINTS = { "1–5": "views", "j k": "move", Enter: "open", m: "mark as wrong", "/": "filter" };

export const keyHints = () =>
  el(
    "footer",
    { class: "hints dim" },
    Object.entries(HINTS).map(([keys, does]) => el("span", {}, el("kbd", {}, keys), ` ${does}`)),
  );
