/**
 * Writes JSON data in QuickJS's own binary form, which it reads twice as fast as JSON text. Only the host writes
 * it: the engine trusts this form, so nothing that a skill has made is ever read as such.
 */

/** These belong to the engine's version, which package.json pins. */
const VERSION = 5;
const [NULL, UNDEFINED, FALSE, TRUE, INTEGER, FLOAT, STRING, OBJECT, ARRAY] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const ROOM = 2 ** 16;
/** Up to this length a loop copies a string sooner than a call to Node does. */
const SHORT = 48;
const WIDE = /[^\0-\xff]/;

class Output {
  readonly #usual = Buffer.allocUnsafeSlow(ROOM);
  #bytes = this.#usual;
  #length = 0;

  /** What has been written. It is valid until more is. */
  take(): Uint8Array {
    const written = new Uint8Array(this.#bytes.buffer, 0, this.#length);
    this.#bytes = this.#usual;
    this.#length = 0;
    return written;
  }

  #reserve(count: number): void {
    if (this.#length + count <= this.#bytes.length) return;
    const larger = Buffer.allocUnsafeSlow(2 * this.#length + count);
    this.#bytes.copy(larger, 0, 0, this.#length);
    this.#bytes = larger;
  }

  /** Seven bits a byte, so a tag is a number too. */
  number(value: number): void {
    this.#reserve(5);
    let rest = value;
    for (; rest >>> 7 !== 0; rest >>>= 7) this.#bytes[this.#length++] = rest | 128;
    this.#bytes[this.#length++] = rest;
  }

  float(value: number): void {
    this.#reserve(8);
    this.#length = this.#bytes.writeDoubleLE(value, this.#length);
  }

  string(text: string): void {
    const wide = WIDE.test(text);
    this.number(2 * text.length + Number(wide));
    this.#reserve(2 * text.length);
    if (wide || text.length > SHORT) this.#length += this.#bytes.write(text, this.#length, wide ? "utf16le" : "latin1");
    else for (let at = 0; at < text.length; at++) this.#bytes[this.#length++] = text.charCodeAt(at);
  }
}

const [head, body] = [new Output(), new Output()];

/** As in JSON, a key whose value is undefined is left out, and what has no other form is null. */
function write(value: unknown, keys: Map<string, number>): void {
  if (typeof value === "string") {
    body.number(STRING);
    body.string(value);
  } else if (typeof value === "number" && (value | 0) === value) {
    body.number(INTEGER);
    body.number((value << 1) ^ (value >> 31));
  } else if (typeof value === "number" && Number.isFinite(value)) {
    body.number(FLOAT);
    body.float(value);
  } else if (typeof value === "boolean") body.number(value ? TRUE : FALSE);
  else if (typeof value !== "object" || value === null) body.number(NULL);
  else if (Array.isArray(value)) {
    body.number(ARRAY);
    body.number(value.length);
    for (const item of value) write(item, keys);
  } else writeObject(value as Record<string, unknown>, keys);
}

function writeObject(object: Record<string, unknown>, keys: Map<string, number>): void {
  let count = 0;
  for (const key in object) if (object[key] !== undefined) count++;
  body.number(OBJECT);
  body.number(count);
  for (const key in object) {
    const value = object[key];
    if (value === undefined) continue;
    let number = keys.get(key);
    if (number === undefined) {
      number = keys.size + 1;
      keys.set(key, number);
    }
    body.number(2 * number);
    write(value, keys);
  }
}

/** The list of keys, and then the value. Both are valid until the next call. */
export function binaryOf(value: unknown): [Uint8Array, Uint8Array] {
  const keys = new Map<string, number>();
  let written: Uint8Array;
  try {
    if (value === undefined) body.number(UNDEFINED);
    else write(value, keys);
  } finally {
    written = body.take();
  }
  head.number(VERSION);
  head.number(keys.size);
  for (const key of keys.keys()) head.string(key);
  return [head.take(), written];
}

export type Binary = ReturnType<typeof binaryOf>;
