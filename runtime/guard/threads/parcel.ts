/** What is sent to a worker. A message is copied in one go, so a large value is written to shared memory in parts. */
import { charactersIn, PART } from "../../history/size.ts";
import { inParts, jsonChunks, lengthOf } from "../../json-parts.ts";

export type Parcel<T> = T | SharedArrayBuffer;

/** `value` is plain JSON. */
export async function pack<T>(value: T): Promise<Parcel<T>> {
  if (charactersIn(value) <= PART) return value;
  const chunks = await jsonChunks(value);
  const shared = new SharedArrayBuffer(lengthOf(chunks));
  const bytes = Buffer.from(shared);
  let at = 0;
  for await (const part of inParts(chunks)) at += part.copy(bytes, at);
  return shared;
}

export const unpack = <T>(parcel: Parcel<T>): T =>
  parcel instanceof SharedArrayBuffer ? JSON.parse(Buffer.from(parcel).toString()) : parcel;
