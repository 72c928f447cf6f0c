import { parseTrace } from "../../evaluation/traces/parse.ts";
import { allDocuments, placeOf } from "../documents.ts";
import type { Importer } from "../types.ts";

/** Our own format, to label it or to take the private values out. */
export const traces: Importer = {
  name: "traces",
  recognises: (value) => Boolean(value?.id && value.messages && (value.format ?? value.labels ?? value.outcome)),
  read: async (files, warn) =>
    (await allDocuments(files, warn)).map((document) => ({
      origin: placeOf(document),
      trace: parseTrace({ ...document, json: JSON.stringify(document.value) }),
    })),
};
