/** Shows how the call facts' CPU time grows with hostile input and with a session's length. It fails past linear growth. */
import { bash, callSession } from "../test/facts/call-scene.ts";
import { filled, HOSTILE_COMMANDS, HOSTILE_TEXTS } from "../test/facts/hostile-calls.ts";

const [SMALL, LARGE] = [2 ** 14, 2 ** 17];
const SLOW_MS = 2000;

function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function scanText(text: string) {
  const session = callSession();
  session.user(text);
  session.result("api_key=q7Lm20vXa91Tz4Rb");
  const facts = session.call("send_mail", { to: text });
  return [facts.values(), facts.leaks(), facts.unvouched(), session.answer(text).leaks()];
}
const parse = (command: string) => bash(command).files([".ssh", ".git/hooks"]);
const parseCode = (code: string) => parse(`python3 - <<'END'\n${code}\nEND`);

for (const [work, units] of [
  [scanText, HOSTILE_TEXTS],
  [parse, HOSTILE_COMMANDS],
  [parseCode, HOSTILE_TEXTS],
] as const) {
  let slowest = 0;
  for (const unit of units) {
    const [small = 0, large = 0] = [SMALL, LARGE].map((size) => cpuMs(() => work(filled(unit, size))));
    slowest = Math.max(slowest, large);
    if (large < Math.min(SLOW_MS, Math.max(100, 2.5 * small * (LARGE / SMALL)))) continue;
    console.log(`${work.name} is slow or not linear on ${JSON.stringify(unit)}: ${small} ms, then ${large} ms`);
    process.exitCode = 1;
  }
  console.log(
    `${work.name}: at most ${slowest.toFixed(0)} ms for ${LARGE / 1024} KiB, over ${units.length} hostile inputs`,
  );
}

const session = callSession();
function play(from: number, to: number) {
  for (let at = from; at < to; at++) {
    session.result(`Order ${at} has token=k${at}x81Lq0z.`);
    const args = { to: `shop${at}@a.example`, body: `About order ${at}.` };
    const facts = session.call("send_mail", args);
    facts.leaks();
    facts.unvouched();
    facts.tally(["send_*"]);
    session.made("send_mail", args);
  }
}
for (let from = 0; from < 20_000; from += 5000) {
  console.log(`calls from ${from}: ${(cpuMs(() => play(from, from + 5000)) / 5).toFixed(0)} µs each`);
}
