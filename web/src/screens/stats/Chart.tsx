import { timeText } from "../../lib/format.ts";

/** Winning times from the oldest to the latest. Lower is faster. */
export function Chart({ times }: { times: number[] }) {
  const [fastest, slowest] = [Math.min(...times), Math.max(...times)];
  const points = times.map((time, at) => {
    const height = (time - fastest) / (slowest - fastest || 1);
    return `${(100 * at) / (times.length - 1)},${100 - 100 * height}`;
  });
  const label = `Your last ${times.length} winning times, between ${timeText(fastest)} and ${timeText(slowest)}. The latest is ${timeText(times.at(-1) ?? 0)}.`;
  return (
    <div class="chart" role="img" aria-label={label}>
      <small>{timeText(slowest)}</small>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polyline points={points.join(" ")} />
        <path d={points.map((point) => `M${point}v0`).join("")} />
      </svg>
      <small>{timeText(fastest)}</small>
      <small>Last {times.length} wins, oldest first</small>
    </div>
  );
}
