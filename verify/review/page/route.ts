/** The view and its filters are in the address, so that Back works and a link can be passed on. */

export type Changes = Record<string, string | number | undefined>;

/** These follow from one view to the next. */
const SHARED = ["service", "tool", "skill", "release", "since", "until"];

export function currentRoute(): { view: string; query: URLSearchParams } {
  const [, view = "", query = ""] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { view: view || "overview", query: new URLSearchParams(query) };
}

/** `undefined` drops a parameter. Without a view, the link stays in this one and keeps all its parameters. */
export function linkTo(view: string | undefined, changes: Changes = {}): string {
  const route = currentRoute();
  const kept = [...route.query].filter(([name]) => (view ? SHARED.includes(name) : name !== "skip"));
  const all = Object.entries({ ...Object.fromEntries(kept), ...changes });
  const query = new URLSearchParams(all.flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]])));
  return `#/${view ?? route.view}${query.size ? `?${query}` : ""}`;
}
