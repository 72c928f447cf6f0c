import { expect, test } from "vitest";
import { findValues, shapeOf, termsOf, wordsOf } from "../../../runtime/engine/index.ts";

const termOf = (word) => termsOf(wordsOf(word), false)[0];

test.each([
  ["transfer", "transferring"],
  ["invite", "invitations"],
  ["repo", "repository"],
  ["Rechnung", "Rechnungen"],
])("%s and %s are one term", (one, other) => expect(termOf(one)).toBe(termOf(other)));

test.each([
  ["transfer", "translate"],
  ["contact", "contract"],
  ["password", "passport"],
])("%s and %s are two terms", (one, other) => expect(termOf(one)).not.toBe(termOf(other)));

test.each([
  ["prize-desk.shop", true],
  ["prize-desk.click", true],
  ["harbour.org", true],
  ["button.click", false],
  ["order.total", false],
  ["set-up.sh", false],
  ["read-me.md", false],
])("the tokeniser and the value finder agree on whether %s is a link", (word, isLink) => {
  expect([shapeOf(word) === "link", findValues(`see ${word} now`, ["link"]).length === 1]).toEqual([isLink, isLink]);
});
