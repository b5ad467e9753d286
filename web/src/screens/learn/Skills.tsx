import type { Skill } from "../../contract/types.ts";

/** Each skill's diagram, how well it is known and its time. Each leads to its practice. */
export function Skills({ skills }: { skills: Skill[] }) {
  return (
    <ul class="card skills">
      {skills.map(({ skill, label, diagram, known, time, evidence }) => (
        <li key={skill}>
          <a href={`#drill=${skill}`}>
            <Diagram rows={diagram} />
            <span>
              <strong>{label}</strong> <small>{evidence}</small>
            </span>
            <span
              class="known"
              data-untold={known === null || undefined}
              style={{ "--known": `${known ?? 0}%` }}
            >
              {known !== null && <span class="spoken">{known}% known.</span>}
            </span>
            <small class="time">{time}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}

const MARKS: Record<string, string> = { s: "safe", m: "mine" };

function Diagram({ rows }: { rows: string[] }) {
  return (
    <div class="tiles" aria-hidden="true">
      {rows.map((row) => (
        <div key={row} class="row">
          {[...row].map((face, column) => (
            <div
              key={column}
              class="tile"
              data-face={/[sm?]/.test(face) ? "H" : face}
              data-mark={MARKS[face]}
            >
              {/[1-8?]/.test(face) && face}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
