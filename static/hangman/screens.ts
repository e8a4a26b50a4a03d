import { BACK_HOME, HOME, type Screen } from "../shell/routes";
import { HomeScreen } from "./HomeScreen";
import { HardestScreen } from "./hardest/HardestScreen";
import { HelpScreen } from "./help/HelpScreen";

export const screens: Screen[] = [
  { path: HOME, title: "Hangman", component: HomeScreen },
  { path: "/hangman/help", title: "Help with my game", component: HelpScreen, back: BACK_HOME, needsList: true },
  { path: "/hangman/hardest", title: "Hardest words", component: HardestScreen, back: BACK_HOME, needsList: true },
];
