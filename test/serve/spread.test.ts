import { expect, test } from "vitest";
import { spreadUnderLoad } from "../../runtime/guard/threads/placement.ts";
import { guardWith } from "../support/library.ts";

const COUNTING = { counter: ["trigger", `(call, { facts }) => block(String(facts.counts().refused))`] };

test("a saturated server sends a small session to a thread, where it knows all that it knew", async () => {
  // Only the caller's thread asks for notes.
  let judgedHere = 0;
  const notes = ({ call }) => void (call?.id.startsWith("own") && judgedHere++);
  const guard = await guardWith(COUNTING, { threads: true, notes });
  const session = await guard.session();
  spreadUnderLoad();
  let calls = 0;
  while (judgedHere === calls) {
    // Waiting for them would leave the thread idle.
    for (let other = 0; other < 40; other++) guard.session().then((one) => one.beforeCall({ id: "1", name: "count" }));
    for (const end = Date.now() + 100; Date.now() < end; );
    await new Promise(setImmediate);
    expect((await session.beforeCall({ id: `own${calls}`, name: "count" })).reason).toBe(`${calls++}`);
    expect(calls, "the session never moved").toBeLessThan(200);
  }
  expect(judgedHere, "a short burst moves nothing").toBeGreaterThan(2);
});
