import { AnalysisScreen } from "../screens/analysis/AnalysisScreen.tsx";
import { DrillScreen } from "../screens/learn/DrillScreen.tsx";
import { LearnScreen } from "../screens/learn/LearnScreen.tsx";
import { LessonScreen } from "../screens/learn/LessonScreen.tsx";
import { ReplaysScreen } from "../screens/replays/ReplaysScreen.tsx";
import { ReviewScreen } from "../screens/review/ReviewScreen.tsx";
import { StatsScreen } from "../screens/stats/StatsScreen.tsx";
import "../styles/screens.css";
import "../screens/analysis/analysis.css";
import "../screens/learn/learn.css";
import "../screens/replays/replays.css";
import "../screens/review/review.css";
import "../screens/stats/stats.css";

/** By their names in the fragment. Each is given what follows the `=`. */
export const SCREENS = {
  analyse: AnalysisScreen,
  drill: DrillScreen,
  learn: LearnScreen,
  lesson: LessonScreen,
  replays: ReplaysScreen,
  review: ReviewScreen,
  stats: StatsScreen,
};
