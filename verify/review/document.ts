import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../package.ts";

/** The page as one document that holds no data. Its policy lets it load nothing, and lets no text become markup. */
export function pageDocument(): { html: string; policy: string } {
  const built = (name: string) => readFileSync(join(PACKAGE_ROOT, "dist/review", name), "utf8");
  const [script, style] = [built("main.js"), built("style.css")];
  const only = (source: string) => `'sha256-${hash("sha256", source, "base64")}'`;
  const policy = [
    "default-src 'none'",
    `script-src ${only(script)}`,
    `style-src ${only(style)}`,
    "connect-src 'self'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join("; ");
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>harde review</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<body><noscript>This page needs JavaScript.</noscript><script type="module">${script}</script></body>
</html>`;
  return { html, policy };
}
