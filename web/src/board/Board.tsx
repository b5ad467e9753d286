import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Spotlight } from "../contract/gestures.ts";
import type { Size } from "../contract/types.ts";
import { fitTile } from "./geometry.ts";
import { Grid, type Picture } from "./grid.ts";
import { type Handlers, listen } from "./input.ts";

interface Props extends Size, Picture, Handlers {
  spotlight?: Spotlight | null;
  /** Shown in place of the tiles, which then take no input and cannot be read. */
  cover?: ComponentChildren;
}

/** Boards with more tiles than this draw only the rows that are in view. */
const LARGE = 1500;

/** A board, in a frame that scrolls if it must. It belongs in a `.stage`, whose room it fills. */
export function Board(props: Props) {
  const { rows, columns, spotlight, cover } = props;
  const { tile } = props.settings;
  const room = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const tiles = useRef<HTMLDivElement>(null);
  const grid = useRef<Grid | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!frame.current || !tiles.current) return;
    const stop = new AbortController();
    grid.current = new Grid(frame.current, tiles.current, { rows, columns });
    const handlers = () => (latest.current.cover ? null : latest.current);
    listen(frame.current, grid.current, handlers, stop.signal);
    frame.current.scrollTo(0, 0);
    return () => stop.abort();
  }, [rows, columns]);

  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return;
    const fit = () => {
      const size = tile || fitTile({ rows, columns }, element.clientWidth, element.clientHeight);
      element.parentElement?.style.setProperty("--tile", `${size}px`);
      element.parentElement?.style.setProperty("--board-width", `${size * columns}px`);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [rows, columns, tile]);

  useLayoutEffect(() => {
    grid.current?.draw(cover ? { faces: "" } : props);
  });

  useLayoutEffect(() => {
    if (!spotlight || !grid.current) return;
    const last = (spotlight.keepCursor ? undefined : spotlight.tiles.at(-1)) ?? grid.current.cursor;
    grid.current.moveCursor(last, spotlight.focus || grid.current.hasFocus());
    grid.current.reveal(spotlight.tiles);
  }, [spotlight]);

  return (
    <>
      <div class="room" ref={room} />
      <div class="board">
        <div class="frame" ref={frame} inert={!!cover}>
          {/* biome-ignore lint/a11y/useSemanticElements: a table of 10,000 cells lays out too slowly */}
          <div
            class={rows * columns > LARGE ? "tiles large" : "tiles"}
            ref={tiles}
            role="grid"
            aria-hidden={cover ? true : undefined}
            aria-label={`Board, ${rows} rows by ${columns} columns. Press ? for the keys.`}
          />
        </div>
        {cover}
      </div>
    </>
  );
}
