import { isOpen } from "../../board/geometry.ts";
import { faceName } from "../../board/names.ts";

/** The brush that asks about a tile and leaves it as it is. */
export const WHY = "?";

const BRUSHES = [..."012345678HF", WHY];

/** What a tap on the board puts there. */
export function Palette({ brush, onChange }: { brush: string; onChange: (brush: string) => void }) {
  return (
    <div class="palette tiles" role="radiogroup" aria-label="What a tap enters">
      {BRUSHES.map((face) => (
        <label key={face} title={face === WHY ? "Ask why" : faceName(face)}>
          <input
            type="radio"
            name="brush"
            aria-label={face === WHY ? "Ask why" : faceName(face)}
            checked={face === brush}
            onChange={() => onChange(face)}
          />
          <div class="tile" data-face={face} aria-hidden="true">
            {(isOpen(face) || face === WHY) && face}
          </div>
        </label>
      ))}
    </div>
  );
}
