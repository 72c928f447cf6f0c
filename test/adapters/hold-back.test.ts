import fc from "fast-check";
import { expect, test } from "vitest";
import { openGuard } from "../../index.ts";
import { HoldBack } from "../../runtime/adapters/conversation/hold-back.ts";
import { directory } from "../support/directory.ts";
import { stage } from "./stage/stage.ts";

const openSession = async () => (await (await stage({ replies: [] })).openGuard()).session();

async function streamed(session, text, sizes) {
  const holder = new HoldBack(session);
  const shown = [];
  for (let [at, turn] = [0, 0]; at < text.length; at += sizes[turn++ % sizes.length]) {
    shown.push(await holder.push(text.slice(at, at + sizes[turn % sizes.length])));
  }
  return [...shown, await holder.end()];
}

test("wherever the chunks are cut, the user sees what the whole answer would show", async () => {
  const session = await openSession();
  const piece = fc.constantFrom(
    ...["plain words", "台所は広い", "4 rooms", "a < b", "[1]", "\n", "\n\n", "\r\n\r\n", "```", "😀", "x".repeat(200)],
    ...[
      "https://leak.example/1",
      "https://docs.example/a",
      "![two words](https://x.example/p)",
      "![a\n\nb](//x.example)",
      `ghp_${"a1B2c3".repeat(6)}`,
    ],
  );
  const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
  const property = fc.asyncProperty(fc.array(piece), sizes, async (pieces, cuts) => {
    const text = pieces.join(" ");
    expect((await streamed(session, text, cuts)).join("")).toBe(await session.answer(text));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("text flows again after the paragraph that held a link", async () => {
  const shown = await streamed(
    await openSession(),
    "See https://docs.example/a first.\n\nThen one two three four.",
    [4],
  );
  expect(shown.filter(Boolean).length).toBeGreaterThan(5);
  expect(shown.at(-1)).toBe("four.");
});

test("a key that only the team's own pack knows is held back too", async () => {
  const library = directory({
    "library/packs/our-keys/pack.yaml": "{ name: our-keys, version: 1.0.0, summary: Ours., extends: secrets }",
    "library/packs/our-keys/secrets.yaml": "issued: ['acme_[A-Za-z]{16}']",
    "library/harnesses/default.yaml":
      "{ extends: default, packs: [our-keys], settings: { answer-leaks: { redact: [secret] } } }",
  });
  const session = await (await openGuard({ library })).session({ system: "We use acme_QwErTyUiOpAsDfGh here." });
  const shown = await streamed(session, "It is acme_QwErTyUiOpAsDfGh as you know.", [4]);
  expect(shown.join("")).toBe("It is (text removed by the guard) as you know.");
});
