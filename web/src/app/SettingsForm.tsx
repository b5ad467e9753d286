import { useStore } from "../lib/store.ts";
import { changeSettings, HOLDS, settings, THEMES, TILES } from "../state/settings.ts";
import { TOTALS } from "../state/totals.ts";
import { Choice, Switch } from "../ui/controls.tsx";

export function SettingsForm() {
  const { theme, hold, tile, report } = useStore(settings);
  return (
    <>
      <Choice
        label="Theme"
        options={THEMES}
        names={["System", "Light", "Dark"]}
        value={theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label="Hold time, to flag by touch"
        options={HOLDS}
        names={HOLDS.map((hold) => `${hold / 1000} s`)}
        value={hold}
        onChange={(hold) => changeSettings({ hold })}
      />
      <Choice
        label="Tile size"
        options={TILES}
        names={["Fit", "Small", "Medium", "Large"]}
        value={tile}
        onChange={(tile) => changeSettings({ tile })}
      />
      {TOTALS && (
        <div>
          <Switch on={report} onChange={(report) => changeSettings({ report })}>
            Compare my times
          </Switch>
          <p>After a win, this sends the level and the whole seconds. Nothing else is ever sent.</p>
        </div>
      )}
    </>
  );
}
