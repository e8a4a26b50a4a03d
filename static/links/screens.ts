import { BACK_HOME, type Screen } from "../shell/routes";
import { LINK_PATH } from "./address";
import { LinkScreen } from "./LinkScreen";
import { OpenScreen } from "./OpenScreen";

const shared = { back: BACK_HOME, withoutPython: true, withoutList: true };

export const screens: Screen[] = [
  { path: `${LINK_PATH}*`, title: "A puzzle for you", component: LinkScreen, ...shared },
  { path: "/hangman/open", title: "Open a puzzle", component: OpenScreen, ...shared },
];
