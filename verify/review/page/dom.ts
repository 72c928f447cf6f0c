/** Builds the page from nodes. A string only ever becomes a text node, so nothing from a log is read as markup. */

export type Child = Node | string | false | undefined | Child[];
type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;

/** Characters that show nothing or that reorder their neighbours. A reviewer has to see them. */
const UNSEEN = /(?![\t\n\r])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

const visible = (text: string): string =>
  text.replace(UNSEEN, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);

export const nodesOf = (child: Child): (Node | string)[] =>
  Array.isArray(child) ? child.flatMap(nodesOf) : !child ? [] : [typeof child === "string" ? visible(child) : child];

function fill<Made extends Element>(element: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

export const el = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes: Attributes, ...children: Child[]) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag: keyof SVGElementTagNameMap, attributes: Attributes, ...children: Child[]) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const setChildren = (parent: Element, ...children: Child[]): void =>
  parent.replaceChildren(...nodesOf(children));

/** Something that `j` and `k` move to. */
export const item = (name: string, ...children: Child[]) =>
  el("article", { class: `item ${name}`, tabindex: -1 }, children);

export const heading = (title: string, note?: Child) =>
  el("header", { class: "heading" }, el("h1", {}, title), note && el("p", { class: "dim" }, note));

export const empty = (title: string, ...note: Child[]) =>
  el("div", { class: "empty" }, el("h2", {}, title), el("p", { class: "dim" }, note));

/** Labelled lines. One with nothing to say is left out. */
export const facts = (...lines: [label: string, value: Child][]) =>
  el(
    "dl",
    {},
    lines.map(([label, value]) => nodesOf(value).length > 0 && [el("dt", {}, label), el("dd", {}, value)]),
  );
