import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";

/** Writes a file whole or not at all, even if the process is killed. */
export async function save(file: string, content: string | Uint8Array, mode?: number): Promise<void> {
  const { default: writeAtomically } = await import("write-file-atomic");
  await mkdir(dirname(file), { recursive: true });
  await writeAtomically(file, Buffer.from(content), { mode });
}
