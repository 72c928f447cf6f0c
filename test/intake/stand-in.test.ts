import { expect, test } from "vitest";
import { standIn } from "../../runtime/privacy/stand-in.ts";

const BODY = "a1B2".repeat(9);

test.each(["ghp_", "ghs_", "xoxb-", "sk_live_", "glpat-"])("a stand-in keeps the issuer %s under any key", (issuer) => {
  for (let key = 0; key < 200; key++) {
    const made = standIn(String(key), "secret", issuer + BODY);
    expect(made.slice(0, issuer.length)).toBe(issuer);
    expect(made).toHaveLength(issuer.length + BODY.length);
    expect(made).not.toContain(BODY.slice(0, 8));
  }
});
