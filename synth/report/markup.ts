import { html, raw } from "hono/html";
import { printable } from "../../runtime/files/printable.ts";
import { STYLE } from "./style.ts";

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

/** The page has no script and loads nothing, and the browser is told to hold it to that. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** One page that stands alone. A part that is false or missing is left out. */
export async function page(title: string, parts: (Cell | Cell[] | false)[]): Promise<string> {
  const whole = await html`<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${raw(STYLE)}</style></head><body><h1>${title}</h1>
${parts.filter(Boolean)}
</body></html>\n`;
  return whole.toString();
}
