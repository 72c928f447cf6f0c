/** One thing that is wrong, where it is, and what to do about it. */
export interface Problem {
  /** A stable name for the kind of problem, such as `unknown-key`. */
  code: string;
  message: string;
  fix?: string | undefined;
  file?: string | undefined;
  line?: number | undefined;
  column?: number | undefined;
}

export function describeProblem({ file, line, column, message, fix }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return `${place ? `${place}  ` : ""}${message}${fix ? `\n  ${fix}` : ""}`;
}

/** A failure that its reader can act on. It holds every problem found, and takes its code from the first. */
export class HardeError extends Error {
  override readonly name = "HardeError";
  readonly code: string;
  readonly problems: Problem[];

  constructor(problems: Problem | Problem[], options?: ErrorOptions) {
    const all = [problems].flat();
    super(all.map(describeProblem).join("\n"), options);
    this.code = all[0]?.code ?? "unknown";
    this.problems = all;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The command or its options are wrong as they were given. */
export const usage = (message: string, fix?: string): HardeError => new HardeError({ code: "usage", message, fix });
