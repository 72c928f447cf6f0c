/** Whether the whole text fits a pattern of `*` and `?`. It never takes longer than their lengths multiplied. */
export function fits(text: string, pattern: string): boolean {
  let [at, step, star, resume] = [0, 0, -1, 0];
  while (at < text.length) {
    if (pattern[step] === "*") {
      star = step++;
      resume = at;
    } else if (pattern[step] === "?" || pattern[step] === text[at]) {
      step++;
      at++;
    } else if (star >= 0) {
      step = star + 1;
      at = ++resume;
    } else return false;
  }
  while (pattern[step] === "*") step++;
  return step === pattern.length;
}

export function firstFit(text: string, patterns: string[]): string | undefined {
  const lower = text.toLowerCase();
  return patterns.find((pattern) => fits(lower, pattern.toLowerCase()));
}
