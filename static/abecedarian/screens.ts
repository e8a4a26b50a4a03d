import type { Screen } from "../shell/routes";
import { AbecedarianScreen } from "./AbecedarianScreen";

export const screens: Screen[] = [{ path: "/abecedarian", title: "Abecedarian words", component: AbecedarianScreen }];
