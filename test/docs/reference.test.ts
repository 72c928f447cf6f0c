import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FACT_NAMES } from "../../runtime/engine/index.ts";
import { commandReference, PAGE } from "../../scripts/command-reference.ts";
import { PAGE as FACTS_PAGE, factReference } from "../../scripts/fact-reference.ts";

test("the command reference is current", async () => {
  expect(readFileSync(PAGE, "utf8"), "run `npx tsx scripts/command-reference.ts`").toBe(await commandReference());
});

test("the fact reference is current, and has every fact", () => {
  const page = readFileSync(FACTS_PAGE, "utf8");
  expect(page, "run `npx tsx scripts/fact-reference.ts`").toBe(factReference());
  expect(FACT_NAMES.filter((name) => !page.includes(`| \`${name}(`))).toEqual([]);
});
