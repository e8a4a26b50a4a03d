import "./home.css";
import { hasList } from "../../lists/choice";
import { NoList } from "../../lists/NoList";
import { href } from "../../routes";
import { Icon, type IconName } from "../../ui/Icon";
import { DailyCard } from "../daily/DailyCard";
import { Stump } from "../stump/Stump";

const WAYS: { path: string; icon: IconName; title: string; about: string }[] = [
  { path: "play", icon: "dice", title: "Random word", about: "Easy, medium or hard" },
  { path: "help", icon: "bulb", title: "Help with my game", about: "Stuck? Get a letter" },
  { path: "create", icon: "pencil", title: "Make a puzzle", about: "For a friend or a class" },
  { path: "open", icon: "link", title: "Open a puzzle", about: "From a code or link" },
  { path: "evil", icon: "mask", title: "Evil host", about: "It dodges your guesses" },
  { path: "hardest", icon: "chart", title: "Hardest words", about: "What beats the solver" },
];

export function HomeScreen() {
  return (
    <div class="stack">
      {hasList.value ? (
        <Stump />
      ) : (
        <>
          <h1>Stump the solver</h1>
          <NoList />
        </>
      )}
      <nav class="stack" aria-label="More hangman">
        <DailyCard />
        <ul class="plain ways">
          {WAYS.map(({ path, icon, title, about }) => (
            <li key={path}>
              <a class="card" href={href(`/hangman/${path}`)}>
                <Icon name={icon} />
                <b>{title}</b> <span class="muted small">{about}</span>
              </a>
            </li>
          ))}
        </ul>
      </nav>
    </div>
  );
}
