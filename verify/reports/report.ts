import type { Problem } from "../../runtime/errors.ts";

/** Something that was checked, such as a skill. It owns the problems in the files at or below its path. */
export interface Subject {
  name: string;
  path: string;
}

/** What every view shows. */
export interface Report {
  /** The command that made it, such as `skills verify`. */
  title: string;
  /** One line on the whole. */
  summary: string;
  subjects: Subject[];
  problems: Problem[];
}

/** Each subject's problems by its name. Those that have no subject come under the report's title. */
export function bySubject({ title, subjects, problems }: Report): Map<string, Problem[]> {
  const owners = new Map(subjects.map(({ name, path }) => [path, name]));
  const groups = new Map(subjects.map(({ name }) => [name, [] as Problem[]]));
  for (const problem of problems) {
    const parts = problem.file?.split("/") ?? [];
    const name = parts.map((_, at) => owners.get(parts.slice(0, at + 1).join("/"))).findLast(Boolean) ?? title;
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push(problem);
  }
  return groups;
}

export const withFix = ({ message, fix }: Problem): string => (fix ? `${message}\n${fix}` : message);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
