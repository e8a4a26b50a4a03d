import { BACK_HOME, type Screen } from "../../shell/routes";
import { CreateScreen } from "./CreateScreen";
import { DailyScreen } from "./DailyScreen";
import { EvilScreen } from "./EvilScreen";
import { RandomScreen } from "./RandomScreen";

export const screens: Screen[] = [
  { path: "/hangman/daily", title: "Today’s word", component: DailyScreen, back: BACK_HOME, withoutList: true },
  { path: "/hangman/play", title: "Random word", component: RandomScreen, back: BACK_HOME, needsList: true },
  { path: "/hangman/evil", title: "The evil host", component: EvilScreen, back: BACK_HOME, needsList: true },
  { path: "/hangman/create", title: "Make a puzzle", component: CreateScreen, back: BACK_HOME, withoutList: true },
];
