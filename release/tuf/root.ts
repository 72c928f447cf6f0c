import { Metadata, MetadataKind, type Root } from "@tufjs/models";
import { HardeError, messageOf } from "../../runtime/errors.ts";

/** A root, checked against its own keys. Whether to trust it is the caller's decision. */
export function parseRoot(text: string, file = "the trust root"): Metadata<Root> {
  try {
    const root = Metadata.fromJSON(MetadataKind.Root, JSON.parse(text));
    root.verifyDelegate(MetadataKind.Root, root);
    return root;
  } catch (error) {
    // The parser's own message would quote the file, which may be a private key given by mistake.
    const message = `this is not a valid trust root: ${error instanceof SyntaxError ? "not JSON" : messageOf(error)}`;
    throw new HardeError({ code: "bad-root", file, message, fix: "Use the root.json that `skills keys init` wrote." });
  }
}
