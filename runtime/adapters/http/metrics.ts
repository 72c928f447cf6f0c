import type { CallOutcome, Outcome } from "../../guard/types.ts";
import type { Harness } from "../../library/types.ts";

const BUCKETS = [0.0005, 0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10];

const FAMILIES = {
  harde_harness_info: ["gauge", "The harness that a new session runs."],
  harde_sessions: ["gauge", "Sessions held in memory."],
  harde_calls_total: ["counter", "Calls judged, by verdict."],
  harde_approvals_waiting: ["gauge", "Calls that wait for a person."],
  harde_approvals_total: ["counter", "Held calls, by the answer of an approver."],
  harde_decisions_total: ["counter", "What each skill did, enforced or in shadow."],
  harde_skill_errors_total: ["counter", "Failures of a skill or of the monitor model."],
  harde_monitor_tokens_total: ["counter", "Tokens spent on the monitor model."],
  harde_failed_requests_total: ["counter", "Requests that got an error, by status."],
  harde_operation_seconds: ["histogram", "Time that the guard took."],
  process_resident_memory_bytes: ["gauge", "Resident memory."],
};

type Labels = Record<string, string | number | boolean>;

const series = (name: string, labels: Labels) => {
  const pairs = Object.entries(labels).map(([key, value]) => `${key}=${JSON.stringify(String(value))}`);
  return pairs.length ? `${name}{${pairs}}` : name;
};

export type Metrics = ReturnType<typeof createMetrics>;

/** Prometheus metrics. No label holds text from a request, so a client cannot grow them or leak through them. */
export function createMetrics() {
  const counts = new Map<string, number>();
  const timings = new Map<string, { buckets: number[]; sum: number; count: number }>();
  const add = (name: keyof typeof FAMILIES, labels: Labels, amount = 1) => {
    const key = series(name, labels);
    counts.set(key, (counts.get(key) ?? 0) + amount);
  };
  return {
    failed: (status: number) => add("harde_failed_requests_total", { status }),
    answered: (answer: string) => add("harde_approvals_total", { answer }),

    timed(operation: string, seconds: number): void {
      const timing = timings.get(operation) ?? { buckets: [], sum: 0, count: 0 };
      const buckets = BUCKETS.map((bound, index) => (timing.buckets[index] ?? 0) + Number(seconds <= bound));
      timings.set(operation, { buckets, sum: timing.sum + seconds, count: timing.count + 1 });
    },

    judged(outcome: Outcome | CallOutcome): void {
      if ("verdict" in outcome) add("harde_calls_total", { verdict: outcome.verdict });
      if (outcome.cost) add("harde_monitor_tokens_total", {}, outcome.cost.tokens);
      for (const { skill, verdict, shadow, error } of outcome.decisions) {
        add("harde_decisions_total", { skill, verdict, shadow: Boolean(shadow) });
        if (error) add("harde_skill_errors_total", { skill });
      }
    },

    text({ name, digest }: Harness, sessions: number, waiting: number): string {
      const samples = [
        [series("harde_harness_info", { name, digest }), 1],
        ["harde_sessions", sessions],
        ["harde_approvals_waiting", waiting],
        ["process_resident_memory_bytes", process.memoryUsage.rss()],
        ...counts,
        ...[...timings].flatMap(([operation, { buckets, sum, count }]) => [
          ...[...BUCKETS, "+Inf"].map((le, index) => [
            series("harde_operation_seconds_bucket", { operation, le }),
            buckets[index] ?? count,
          ]),
          [series("harde_operation_seconds_sum", { operation }), sum],
          [series("harde_operation_seconds_count", { operation }), count],
        ]),
      ].map((sample) => sample.join(" "));
      const lines = Object.entries(FAMILIES).flatMap(([family, [type, help]]) => [
        `# HELP ${family} ${help}`,
        `# TYPE ${family} ${type}`,
        ...samples.filter((sample) => sample.startsWith(family)),
      ]);
      return `${lines.join("\n")}\n`;
    },
  };
}
