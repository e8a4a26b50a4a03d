import { BACK_HOME, type Screen } from "../shell/routes";
import { AddScreen } from "./add/AddScreen";
import { CreditsScreen } from "./CreditsScreen";
import { ListsScreen } from "./ListsScreen";
import { ADD, CREDITS, LISTS } from "./paths";

export const screens: Screen[] = [
  { path: LISTS, title: "Word lists", component: ListsScreen, withoutPython: true, withoutList: true },
  {
    path: ADD,
    title: "Add a list",
    component: AddScreen,
    back: { path: LISTS, label: "Word lists" },
    withoutList: true,
  },
  {
    path: CREDITS,
    title: "Credits",
    component: CreditsScreen,
    back: BACK_HOME,
    withoutPython: true,
    withoutList: true,
  },
];
