import { AnalysisScreen } from "./analysis/AnalysisScreen.tsx";
import { DrillScreen } from "./learn/DrillScreen.tsx";
import { LearnScreen } from "./learn/LearnScreen.tsx";
import { LessonScreen } from "./learn/LessonScreen.tsx";
import { ReviewScreen } from "./review/ReviewScreen.tsx";
import { StatsScreen } from "./stats/StatsScreen.tsx";
import "./screens.css";
import "./analysis/analysis.css";
import "./learn/learn.css";
import "./review/review.css";
import "./stats/stats.css";

/** By their names in the fragment. Each is given what follows the `=`. */
export const SCREENS = {
  analyse: AnalysisScreen,
  drill: DrillScreen,
  learn: LearnScreen,
  lesson: LessonScreen,
  review: ReviewScreen,
  stats: StatsScreen,
};
