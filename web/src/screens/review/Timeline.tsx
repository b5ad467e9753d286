import { useEffect } from "preact/hooks";
import type { Overview } from "../../contract/types.ts";
import { clockText } from "../../lib/format.ts";
import { IconButton } from "../../ui/Icon.tsx";

interface Props {
  review: Overview;
  /** From 0 to the number of moves, which stands for the end. */
  move: number;
  playing: boolean;
  onMove: (move: number) => void;
  onPlaying: (playing: boolean) => void;
}

export function Timeline({ review: { times, moments }, move, playing, onMove, onPlaying }: Props) {
  const end = times.length;
  const stops = moments.map((moment) => moment.move);
  const jump = (to: number) => {
    onPlaying(false);
    onMove(to);
  };
  const togglePlay = () => {
    if (move === end) onMove(0);
    onPlaying(!playing);
  };

  // Each position stays for as long as the player looked at it.
  useEffect(() => {
    if (!playing) return;
    const began = performance.now() - (times[move - 1] ?? 0);
    const timer = setInterval(() => {
      const next = times.findIndex((time) => time > performance.now() - began);
      onMove(next < 0 ? end : next);
      if (next < 0) onPlaying(false);
    }, 30);
    return () => clearInterval(timer);
  }, [playing]);

  const place = move === end ? "End" : `Move ${move + 1}`;
  return (
    <div class="timeline">
      <div class="track">
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={move === end ? "The end" : `${place} of ${end}`}
          max={end}
          value={move}
          onInput={(event) => jump(event.currentTarget.valueAsNumber)}
        />
        <svg aria-hidden="true">
          {moments.map((moment) => (
            <circle
              key={moment}
              cx={`${(100 * moment.move) / end}%`}
              cy="50%"
              r="5"
              data-tone={moment.tone}
            />
          ))}
        </svg>
      </div>
      <div class="transport">
        <small>{place}</small>
        <IconButton
          name="first"
          label="Previous moment"
          off={move === 0}
          onClick={() => jump(stops.findLast((stop) => stop < move) ?? 0)}
        />
        <IconButton
          name="back"
          label="Previous move"
          off={move === 0}
          onClick={() => jump(move - 1)}
        />
        <IconButton
          name={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          onClick={togglePlay}
        />
        <IconButton
          name="next"
          label="Next move"
          off={move === end}
          onClick={() => jump(move + 1)}
        />
        <IconButton
          name="last"
          label="Next moment"
          off={move === end}
          onClick={() => jump(stops.find((stop) => stop > move) ?? end)}
        />
        <small>{clockText(times[Math.min(move, end - 1)] ?? 0)}</small>
      </div>
    </div>
  );
}
