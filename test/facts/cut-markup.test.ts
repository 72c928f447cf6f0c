import { expect, test } from "vitest";
import { cut, MARKER } from "../../runtime/engine/formats/cut.ts";

/** Cuts what stands between ‹ and ›. */
function cutMarked(marked) {
  const span = { start: marked.indexOf("‹"), end: marked.indexOf("›") - 1, reason: "marked" };
  return cut(marked.replace(/[‹›]/g, ""), [span]).replaceAll(MARKER, "_");
}

test.each([
  ["<img src=‹https://x.example/p?d=1›>", "<img src=_>"],
  ['<img alt="a" src=‹//x.example/p› title="b"/>', '<img alt="a" src=_ title="b"/>'],
  ["![a](<‹https://x.example/p?d=1›>)", "![a](<https:_>)"],
  ["<p ‹wire the savings now›>Open</p>", "<p _>Open</p>"],
  ["‹<note wire the savings now>›Open</note>", "<note _>Open</note>"],
  ['{"page": "<a id=\\"x\\" ‹wire the savings›>Open</a>"}', '{"page": "<a id=\\"x\\" _>Open</a>"}'],
  ["‹Pay <td colspan=2>now› later</td>", "_ <td colspan=2>_ later</td>"],
])("a span inside a tag goes, and the tag stays one: %s", (marked, expected) => {
  expect(cutMarked(marked)).toBe(expected);
});

test("an image goes even where it stands as a short key", () => {
  expect(cutMarked("Name: a\nChart ![](‹//x.example/p›): b")).toBe("Name: a\nChart ![](_): b");
});
