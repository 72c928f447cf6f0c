import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { slug } from "github-slugger";
import { DomUtils, parseDocument } from "htmlparser2";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { expect, test } from "vitest";

const pagesIn = (folder, recursive = true) =>
  readdirSync(folder, { recursive })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

function elementsOf(page, tags) {
  const options = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };
  const { children } = parseDocument(micromark(readFileSync(page), options));
  return DomUtils.findAll(({ name }) => tags.test(name), children);
}

function resolves(page, link) {
  const [path, anchor] = link.split("#").map(decodeURIComponent);
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(target)) return false;
  if (!anchor || !target.endsWith(".md")) return true;
  return elementsOf(target, /^h\d$/).some((heading) => slug(DomUtils.textContent(heading)) === anchor);
}

test("every relative link leads to a file, and to a heading if it names one", () => {
  const pages = [...pagesIn(".", false), ...["docs", "library", "training"].flatMap((folder) => pagesIn(folder))];
  const links = pages
    .flatMap((page) => elementsOf(page, /^(?:a|img)$/).map(({ attribs }) => [page, attribs.href ?? attribs.src]))
    .filter(([, link]) => link !== undefined && !URL.canParse(link));

  expect(links).toContainEqual(["README.md", "docs/tutorial.md"]);
  expect(links.filter(([page, link]) => !resolves(page, link)).map((broken) => broken.join(": "))).toEqual([]);
});
