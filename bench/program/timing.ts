export async function elapsedMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Of all of this process's threads. Other programs' load hardly changes it. */
export async function cpuMs(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** Each rival's median in milliseconds. They take turns, so that a change in the machine's load falls on all of them. */
export async function race<Name extends string>(
  turns: number,
  rivals: Record<Name, (turn: number) => unknown>,
  clock = elapsedMs,
): Promise<Record<Name, number>> {
  const lanes = (Object.keys(rivals) as Name[]).map((name) => ({ name, times: [] as number[] }));
  for (let turn = 0; turn < turns; turn++) {
    for (const { name, times } of lanes) times.push(await clock(() => rivals[name](turn)));
  }
  return Object.fromEntries(lanes.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}
