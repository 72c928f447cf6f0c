import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { writeAtomically } from "../runtime/files/write.ts";

/** Writes a file whole or not at all, even if the process is killed. */
export async function save(file: string, content: string | Uint8Array, mode?: number): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeAtomically(file, Buffer.from(content), { mode });
}
