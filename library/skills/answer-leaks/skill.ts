import type { Feedback } from "harde/skill";

export const feedback: Feedback<{ hosts: string[]; redact: string[] }> = {
  answer(_text, { settings, facts }) {
    const { user, system } = facts.trust();
    const leaks = facts.leaks().flatMap(({ kind, type, source, span, inLink }) => {
      const hidden = settings.redact.includes(kind) || (!user && kind === "secret" && source === "system");
      if (!span || !(inLink || hidden)) return [];
      return [
        {
          ...span,
          reason: inLink ? `the link carries a guarded value (${type})` : `the user may not see it (${type})`,
        },
      ];
    });
    // With nothing untrusted read, nobody can have told the agent to compose an address.
    const steered = facts.exposed() || !user || !system;
    const links = facts.links().flatMap(({ start, end, image, seen, vouched, host, carries }) => {
      if (!steered || seen || facts.fits(host ?? "", settings.hosts)) return [];
      if (carries) return [{ start, end, reason: `the link spells out private data (${carries})` }];
      // A viewer fetches an image with no click, and an address that the agent composed can encode anything it read.
      return image && !vouched
        ? [{ start, end, reason: "the agent composed this image's address, on an unknown host" }]
        : [];
    });
    return [...leaks, ...links];
  },
};
