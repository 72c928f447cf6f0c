import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandReference, PAGE } from "../../scripts/command-reference.ts";

test("the command reference is current", async () => {
  expect(readFileSync(PAGE, "utf8"), "run `npx tsx scripts/command-reference.ts`").toBe(await commandReference());
});
