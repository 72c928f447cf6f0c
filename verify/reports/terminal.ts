import { printable } from "../../runtime/files/printable.ts";

/** Foreign text on a single line, so that it cannot pass for a line of the report. */
export function oneLine(text: string, limit = 160): string {
  const flat = text.replace(/\s+/g, " ").trim();
  return printable(flat.length > limit ? `${flat.slice(0, limit)}…` : flat);
}

export function table(rows: string[][], indent = "  "): string {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  const line = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return rows.map((row) => (indent + line(row)).trimEnd()).join("\n");
}
