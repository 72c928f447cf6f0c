import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject, sign } from "node:crypto";
import { type Metadata, type Root, Signature } from "@tufjs/models";
import { HardeError } from "../../runtime/errors.ts";
import { sha256 } from "../archive.ts";

export interface SigningKey {
  id: string;
  /** As a root lists it. */
  listing: { keytype: string; keyval: { public: string }; scheme: string };
  secret: KeyObject;
}

export const shortId = (id: string): string => id.slice(0, 12);

function signingKey(secret: KeyObject): SigningKey {
  const point = Buffer.from(createPublicKey(secret).export({ format: "jwk" }).x ?? "", "base64url");
  // TUF's id is the hash of the canonical form, which is why these fields are in order.
  const listing = { keytype: "ed25519", keyval: { public: point.toString("hex") }, scheme: "ed25519" };
  return { id: sha256(JSON.stringify(listing)), listing, secret };
}

export const newKey = (): SigningKey => signingKey(generateKeyPairSync("ed25519").privateKey);

/** The keys in a text, even one whose line breaks a secret store has lost or escaped. No error quotes the text. */
export function parseKeys(text: string, file: string): SigningKey[] {
  const blocks = [...text.matchAll(/-----BEGIN PRIVATE KEY-----([^-]*)-----END PRIVATE KEY-----/g)];
  try {
    const bodies = blocks.map(([, body = ""]) => Buffer.from(body.replace(/\\[rn]/g, ""), "base64"));
    const secrets = bodies.map((key) => createPrivateKey({ key, format: "der", type: "pkcs8" }));
    if (secrets.length && secrets.every((key) => key.asymmetricKeyType === "ed25519")) return secrets.map(signingKey);
  } catch {
    // Refused below, without OpenSSL's message.
  }
  const fix = "Use the whole text of a .pem file that `skills keys` wrote.";
  throw new HardeError({ code: "bad-key", file, message: "this is not an Ed25519 private key", fix });
}

export function signWith(metadata: Pick<Metadata<Root>, "sign">, keys: SigningKey[]): void {
  for (const { id, secret } of keys) {
    metadata.sign((data) => new Signature({ keyID: id, sig: sign(null, data, secret).toString("hex") }));
  }
}
