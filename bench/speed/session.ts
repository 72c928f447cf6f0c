/** Whether a call costs more late in a long session. */
import { openGuard } from "../program/built.ts";
import { mailSession } from "../program/mail-session.ts";
import type { Rows } from "../program/rows.ts";
import { race } from "../program/timing.ts";

const AROUND = 50;

export async function* measure(): Rows {
  const guard = await openGuard();
  let route = 0;
  async function sessionAt(calls: number) {
    const step = await mailSession(guard);
    const next = () => step(++route, `Route ${route} leaves at noon. Send lost property to desk${route}@port.example.`);
    for (let call = 0; call < calls - AROUND; call++) await next();
    return next;
  }
  // The long session comes first, so that both are timed with compiled code.
  const { late, early } = await race(2 * AROUND + 1, { late: await sessionAt(5000), early: await sessionAt(100) });
  await guard.close();
  yield {
    what: "call 5,000 of a session against call 100",
    figure: [late / early, "times"],
    beside: { "call 100": [early, "ms"] },
    goal: { atMost: 1.5 },
  };
}
