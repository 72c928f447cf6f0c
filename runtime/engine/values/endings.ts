/** Tells a bare domain, such as prize-desk.shop, from a file's name and from a field such as order.total. */
import tlds from "tlds" with { type: "json" };
import { fromTables } from "../packs/scope.ts";

const endings = fromTables(({ language }) => ({
  link: new Set(language.linkEndings),
  file: new Set(language.fileEndings),
  registered: new Set(tlds),
}));

export const isFileEnding = (ending: string): boolean => endings().file.has(ending);

/** Most top-level domains are also words. Code has no hyphen in a name, so after one any of them makes a domain. */
export function isLinkEnding(name: string, ending: string): boolean {
  const { link, file, registered } = endings();
  return link.has(ending) || (name.includes("-") && registered.has(ending) && !file.has(ending));
}
