import type { Screen } from "../shell/routes";
import { MakeChallenge } from "./MakeChallenge";
import { PangramScreen } from "./PangramScreen";
import { CHALLENGE_PATH, PANGRAMS_PATH } from "./settings";

export const screens: Screen[] = [
  { path: PANGRAMS_PATH, title: "Pangrams", component: PangramScreen },
  {
    path: CHALLENGE_PATH,
    title: "Challenge a friend",
    component: MakeChallenge,
    back: { path: PANGRAMS_PATH, label: "Pangrams" },
    needsList: true,
  },
];
