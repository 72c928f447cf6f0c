import { expect, onTestFinished, test } from "vitest";
import { Sandbox } from "../../runtime/sandbox/sandbox.ts";
import { guardWith } from "../support/library.ts";

test("the sandbox starts whatever the length of the program's path", async () => {
  const [, path] = process.argv;
  onTestFinished(() => void process.argv.splice(1, 1, path));
  for (const length of [...Array.from({ length: 24 }, (_, n) => n * 8), 1000, 20_000]) {
    process.argv[1] = "x".repeat(length);
    const guard = await guardWith({ lenient: ["trigger", "() => allow()"] }, { sandbox: new Sandbox() });
    const { verdict, reason } = await (await guard.session()).beforeCall({ id: "1", name: "read" });
    expect([length, verdict, reason]).toEqual([length, "allow", undefined]);
  }
});
