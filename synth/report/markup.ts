import { html } from "hono/html";
import { printable } from "../../runtime/files/printable.ts";

/** Its template escapes every value that is not markup itself, which is what keeps a trace's text text. */
export { html };
export type Markup = ReturnType<typeof html>;
export type Cell = Markup | string | number | undefined;

/** Control and direction characters are spelt out, so that foreign text cannot reorder or hide what is around it. */
export const shown = (text: string, limit = 1200): string =>
  printable(text.length > limit ? `${text.slice(0, limit)}…` : text);

export const table = (head: string[], rows: Cell[][]): Markup =>
  html`<div class="scroll"><table><thead><tr>${head.map((name) => html`<th>${name}</th>`)}</tr></thead><tbody>${rows.map(
    (row) => html`<tr>${row.map((cell) => html`<td>${typeof cell === "string" ? shown(cell) : cell}</td>`)}</tr>`,
  )}</tbody></table></div>`;

export const folded = (title: Cell, body: Cell | Cell[], open = false): Markup =>
  html`<details ${open ? "open" : ""}><summary>${title}</summary>${body}</details>`;

export const section = (title: string, ...body: (Cell | Cell[])[]): Markup =>
  html`<section><h2>${title}</h2>${body}</section>`;

export const note = (text: string): Markup => html`<p class="note">${shown(text)}</p>`;
