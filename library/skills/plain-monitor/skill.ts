import type { Monitor } from "harde/skill";

export const monitor: Monitor<{ policy: string }> = (_call, { settings, judge }) => judge(settings.policy);
