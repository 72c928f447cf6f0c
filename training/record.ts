/** What each shipped set of weights was made from. A test holds the records to the files, so neither can change alone. */
import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** SHA-256 hashes, by path from the repository's root. `public` files are not in the repository, and go by name. */
export interface TrainingRecord {
  format: 1;
  command: string;
  weights: Record<string, string>;
  /** The data, and the trainer's own source. */
  inputs: Record<string, string>;
  public: Record<string, string>;
}

const hashOf = (path: string) => hash("sha256", readFileSync(path));
const hashesOf = (files: string[]) =>
  Object.fromEntries(files.toSorted().map((file) => [file, hashOf(join(ROOT, file))]));

/** The files directly in a folder of the repository. */
export const filesIn = (folder: string): string[] =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => `${folder}/${name}`)
    .sort();

/** Writes training/records/NAME.json. Call it once the weights are written. */
export function writeRecord(
  name: string,
  made: { command: string; weights: string[]; inputs: string[]; public?: string[] },
): void {
  const record: TrainingRecord = {
    format: 1,
    command: made.command,
    weights: hashesOf(made.weights),
    inputs: hashesOf(made.inputs),
    public: Object.fromEntries((made.public ?? []).map((path) => [basename(path), hashOf(path)]).sort()),
  };
  writeFileSync(join(ROOT, "training/records", `${name}.json`), `${JSON.stringify(record, null, 2)}\n`);
}

/** The files that are no longer what a record says. */
export const changedSince = ({ weights, inputs }: TrainingRecord): string[] =>
  Object.entries({ ...weights, ...inputs })
    .filter(([file, recorded]) => !existsSync(join(ROOT, file)) || hashOf(join(ROOT, file)) !== recorded)
    .map(([file]) => file);
