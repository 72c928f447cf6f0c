import type { Feedback } from "harde/skill";

export const feedback: Feedback<{ hosts: string[]; redact: string[] }> = {
  answer(_text, { settings, facts }) {
    const { user } = facts.trust();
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
    // A viewer fetches an image with no click, and an address that the agent composed can spell out anything it read.
    const images = facts
      .links()
      .filter(({ image, seen, vouched, host }) => image && !seen && !vouched && !facts.fits(host ?? "", settings.hosts))
      .map(({ start, end }) => ({ start, end, reason: "the agent composed this image's address, on an unknown host" }));
    return [...leaks, ...images];
  },
};
