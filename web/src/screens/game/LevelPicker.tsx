import { useState } from "preact/hooks";
import { ask } from "../../engine/client.ts";
import { timeText } from "../../lib/format.ts";
import { useStore } from "../../lib/store.ts";
import { dialog } from "../../state/dialog.ts";
import { type Family, keyOf, LEVELS, type NamedLevel, named, partsOf } from "../../state/levels.ts";
import { replace, replaceOrRefuse } from "../../state/play/games.ts";
import { play } from "../../state/play/state.ts";
import { changeSettings, settings } from "../../state/settings.ts";
import { Choice, type Dimensions, SizeFields, Switch } from "../../ui/controls.tsx";
import { useAnswer } from "../../ui/hooks.ts";

const FAMILIES: [Family, string, string][] = [
  ["pocket", "Pocket", "Fits a phone. The first tap opens an area."],
  ["wide", "Wide", "Roomier boards. The first tile is safe."],
  ["classic", "Classic", "The traditional sizes. The first tile is safe."],
];

export function LevelPicker() {
  useStore(settings);
  const { view } = useStore(play);
  const current = view.origin === "fresh" ? named(view.level) : undefined;
  const keys = LEVELS.map(keyOf);
  const bests = useAnswer(() => ask((api) => api.bestTimes(keys)), [keys.join()]);

  const pick = (level: NamedLevel) => {
    changeSettings({ levelName: level.name });
    dialog.set(null);
    replace({ level: keyOf(level) });
  };
  const setNoGuess = (family: Family, on: boolean) => {
    changeSettings({ [`${family}NoGuess`]: on });
    if (current?.family === family) replace({ level: keyOf(current) });
  };

  return (
    <>
      {FAMILIES.map(([family, title, about]) => (
        <section key={family} class="family" aria-label={title}>
          <div class="family-head">
            <h3>{title}</h3>
            <Switch
              on={settings.value[`${family}NoGuess`]}
              onChange={(on) => setNoGuess(family, on)}
            >
              No guessing
            </Switch>
          </div>
          <p>{about}</p>
          <div class="levels">
            {LEVELS.filter((level) => level.family === family).map((level) => {
              const { rows, columns, mines } = partsOf(level.plain);
              const best = bests?.[LEVELS.indexOf(level)];
              return (
                <button
                  key={level.name}
                  type="button"
                  aria-current={level === current}
                  onClick={() => pick(level)}
                >
                  <strong>
                    <span class="spoken">{title} </span>
                    {level.title.slice(title.length + 1)}
                  </strong>
                  <small>
                    {rows}×{columns}
                  </small>{" "}
                  <small>{mines} mines</small>
                  {best !== undefined && <small class="best">Best {timeText(best)}</small>}
                </button>
              );
            })}
          </div>
        </section>
      ))}
      <CustomLevel />
    </>
  );
}

function CustomLevel() {
  const { custom, customNoGuess } = useStore(settings);
  const last = partsOf(custom);
  const [size, setSize] = useState<Dimensions>({
    rows: String(last.rows),
    columns: String(last.columns),
    mines: String(last.mines),
  });
  const [deal, setDeal] = useState(last.deal);
  const [problem, setProblem] = useState("");
  const shape = `${size.rows}x${size.columns}-${size.mines}`;
  const key = `${shape}-${customNoGuess ? "noguess" : deal}`;
  const [best] = useAnswer(() => ask((api) => api.bestTimes([key])), [key]) ?? [];

  const submit = async (event: Event) => {
    event.preventDefault();
    const unread = Object.entries(size).find(([, text]) => !/^\d{1,9}$/.test(text));
    try {
      if (unread) throw new Error(`Give the ${unread[0]} as a whole number.`);
      await replaceOrRefuse({ level: key });
      changeSettings({ custom: `${shape}-${deal}` });
      dialog.set(null);
    } catch (error) {
      setProblem((error as Error).message);
    }
  };

  return (
    <form class="family" aria-label="Custom" noValidate onSubmit={submit}>
      <div class="family-head">
        <h3>Custom</h3>
        <Switch on={customNoGuess} onChange={(customNoGuess) => changeSettings({ customNoGuess })}>
          No guessing
        </Switch>
      </div>
      <p>Any size from 2×2 to 100×100.{best !== undefined && ` Best ${timeText(best)}.`}</p>
      <SizeFields value={size} onInput={setSize} />
      {!customNoGuess && (
        <Choice
          label="The first tile"
          options={["opening", "safe"]}
          names={["Opens an area", "Is only safe"]}
          value={deal}
          onChange={setDeal}
        />
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
      <button type="submit" class="button primary">
        Play custom
      </button>
    </form>
  );
}
