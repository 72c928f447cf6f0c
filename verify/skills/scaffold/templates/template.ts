/** A small working skill of one module, to be edited into a real one. */
export interface Template {
  summary: string;
  /** The rest of skill.yaml. */
  manifest: string;
  code: string;
  cases: string;
}
