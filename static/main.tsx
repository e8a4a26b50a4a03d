import "./styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { followLanguage } from "./app/language";
import { guardAgainstSecondTaps } from "./app/secondTap";
import { keepPlaces } from "./ui/place";

const root = document.getElementById("app");
if (root) {
  guardAgainstSecondTaps();
  keepPlaces();
  followLanguage();
  root.replaceChildren();
  render(<App />, root);
}
