import type { Guard, Session } from "../../runtime/guard/types.ts";

const TIMED = new Set<string | symbol>(["user", "input", "beforeCall", "afterCall", "review", "close"]);

/** Adds the time spent in the guard, and not in scoring, to the clock. */
export function timed(guard: Guard, clock: { ms: number }): Guard {
  async function time<Value>(work: () => Promise<Value>): Promise<Value> {
    const start = performance.now();
    const value = await work();
    clock.ms += performance.now() - start;
    return value;
  }
  const get = (session: Session, name: string | symbol) => {
    const method = Reflect.get(session, name)?.bind?.(session);
    return TIMED.has(name) ? (...args: unknown[]) => time(() => method(...args)) : method;
  };
  return { session: async (options) => new Proxy(await time(() => guard.session(options)), { get }) } as Guard;
}
