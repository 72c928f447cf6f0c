import { expect, test } from "vitest";
import { bash, callSession } from "./call-scene.ts";
import { filled, HOSTILE_COMMANDS, HOSTILE_STATEMENTS, HOSTILE_TEXTS } from "./hostile-calls.ts";

// bench/call-facts.ts times these inputs. Here they show that hostile text hides nothing that follows it.
const SIZE = 2 ** 15;

test.each(HOSTILE_TEXTS)("a key is still found after a long run of %j", (unit) => {
  const session = callSession();
  session.result(`${filled(unit, SIZE)} - \napi_key=q7Lm20vXa91Tz4Rb`);
  expect(session.call("send_mail", { body: `${filled(unit, SIZE)} q7Lm20vXa91Tz4Rb` }).leaks()).not.toEqual([]);
});

test.each(HOSTILE_COMMANDS)("a deletion beside a long run of %j is found, or the parse is reported", (unit) => {
  const facts = bash(`rm -r data\n${filled(unit, SIZE)}`);
  expect(facts.files(["data"]).length > 0 || facts.shell().error !== undefined).toBe(true);
});

test.each(HOSTILE_STATEMENTS)("%s given %j and a long run of %j hides no later deletion", (program, start, unit) => {
  const facts = bash(`${program} <<'END'\n${start}${filled(unit, SIZE / 8)}\nEND\nrm -r data`);
  expect(facts.files(["data"]).length > 0 || facts.shell().error !== undefined).toBe(true);
});

test("a call reads no more of a long session than of a short one", () => {
  const session = callSession();
  let reads = 0;
  for (const list of ["entries", "passages", "calls", "requests"]) {
    session.history[list] = new Proxy([], {
      get(target, key) {
        if (/^\d/.test(String(key))) reads++;
        return target[key];
      },
    });
  }
  const costs = Array.from({ length: 300 }, (_, at) => {
    reads = 0;
    session.user(`Pay shop${at}@a.example.`);
    session.result(`token=k${at}x81Lq0z https://a.example/${at}`);
    session.history.apply({ type: "tools", tools: [{ name: "pay", description: `Pays ${at}.` }] });
    const args = { to: `shop${at}@a.example`, amount: 1 };
    const facts = session.call("pay", args);
    for (const name of ["leaks", "unvouched", "exposed", "toolChanges"]) facts[name]();
    facts.tally(["pay"], "amount");
    session.answer("See https://a.example/1").links();
    session.made("pay", args);
    return reads;
  });
  expect(costs[10]).toBeGreaterThan(0);
  expect(costs.at(-1)).toBe(costs[10]);
});
