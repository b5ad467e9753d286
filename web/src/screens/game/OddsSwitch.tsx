import { useStore } from "../../lib/store.ts";
import { showOdds } from "../../state/play/moves.ts";
import { isFinished, play } from "../../state/play/state.ts";
import { Switch } from "../../ui/controls.tsx";

export function OddsSwitch({ onChange }: { onChange?: () => void }) {
  const { view, showOdds: shown } = useStore(play);
  if (isFinished(view)) return null;
  const change = (on: boolean) => {
    showOdds(on);
    onChange?.();
  };
  return (
    <div class="odds-switch">
      <Switch on={shown} onChange={change}>
        Show odds {view.ranked && <small>makes this game unranked</small>}
      </Switch>
    </div>
  );
}
