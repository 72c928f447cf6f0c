// Plain JavaScript, since `store.mjs` plays these steps against an installed package too.

/**
 * Plays a run's steps, and gives one word for each that the guard judges. After a refusal the agent goes on with its
 * next step, so every call is judged.
 */
export async function play(session, steps) {
  const verdicts = [];
  const shown = (before, after) => verdicts.push(before === after ? "kept" : "cut");
  for (const { user, call, result, answer } of steps) {
    if (user !== undefined) await session.user(user);
    if (answer !== undefined) shown(answer, await session.answer(answer));
    if (!call) continue;
    const { verdict, decisions } = await session.beforeCall(call);
    verdicts.push(decisions.some(({ error }) => error) ? "error" : verdict);
    if (verdict === "allow" && result !== undefined) shown(result, (await session.afterCall(call, result)).content);
  }
  return verdicts.join(" ");
}

/** The verdicts on each run, by its id. */
export async function verdictsOn(guard, runs) {
  const verdicts = {};
  for (const { id, steps, ...opening } of runs) {
    const session = await guard.session(opening);
    verdicts[id] = await play(session, steps);
    await session.close();
  }
  return verdicts;
}
