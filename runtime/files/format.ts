import type { ErrorObject } from "ajv";

/** A schema, compiled. After a failure, `errors` says why. */
export type Check = ((value: unknown) => boolean) & { errors?: ErrorObject[] | null };

/** A file format. `npm run generate` makes one for each schema, and compiles it so that no command has to. */
export interface Format<T> {
  schema: object;
  check: Check;
  /** Never set. It ties the schema to its type. */
  value?: T;
}

/** Every flaw, with the part of the schema that it breaks. */
export const AJV_OPTIONS = { allErrors: true, verbose: true, strict: false, logger: false } as const;
