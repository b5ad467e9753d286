/** Two minutes of practice. It is kept in the address, so that a reload or Back carries on. */

import { useEffect, useState } from "preact/hooks";
import { bookmark } from "../../state/route.ts";

const SECONDS = 120;

export interface Timer {
  left: number;
  solved: number;
  asked: number;
}

export function timedAddress(source: string): string {
  return `#drill=${source}~${SECONDS}`;
}

/** `kept` is what follows the source in the address. With nothing there, practice is untimed. */
export function useTimer(source: string, kept: string[]) {
  const [left = 0, solved = 0, asked = 0] = kept.map((part) => Math.max(Math.trunc(+part) || 0, 0));
  const [timer, setTimer] = useState<Timer | null>(
    kept.length > 0 ? { left: Math.min(left, SECONDS), solved, asked } : null,
  );
  const change = (make: (old: Timer) => Partial<Timer>) =>
    setTimer((old) => old && { ...old, ...make(old) });

  useEffect(() => {
    const tick = () => document.hidden || change(({ left }) => ({ left: Math.max(left - 1, 0) }));
    const interval = setInterval(tick, 1000);
    return () => clearInterval(interval);
  }, []);
  useEffect(() => {
    const isOurs = location.hash.startsWith(`#drill=${source}~`);
    if (timer && isOurs)
      bookmark(`drill=${[source, timer.left, timer.solved, timer.asked].join("~")}`);
  }, [timer?.left, timer?.asked]);

  return {
    timer,
    count: (right: boolean) =>
      change(({ solved, asked }) => ({ solved: solved + Number(right), asked: asked + 1 })),
    restart: () => change(() => ({ left: SECONDS, solved: 0, asked: 0 })),
  };
}
