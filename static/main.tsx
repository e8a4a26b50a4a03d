import "./styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { guardAgainstSecondTaps } from "./app/secondTap";
import { keepPlaces } from "./ui/place";

const root = document.getElementById("app");
if (root) {
  guardAgainstSecondTaps();
  keepPlaces();
  root.replaceChildren();
  render(<App />, root);
}
