import { stringify } from "yaml";

/** With no folded line and no alias, so that each value can be read where it stands. */
export const yamlOf = (value: unknown): string => stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });
