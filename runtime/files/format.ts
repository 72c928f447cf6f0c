/** A file format: its JSON Schema, then the ones that it refers to. `npm run generate` makes one for each schema. */
export interface Format<T> {
  schemas: object[];
  /** Never set. It ties the schema to its type. */
  value?: T;
}
