import { HOME, href, type Screen } from "./routes";

/** Each part lists its screens in a `screens.ts` of its own. */
const screens = Object.values(
  import.meta.glob<Screen[]>("../**/screens.ts", { eager: true, import: "screens" }),
).flat();

const notFound: Screen = {
  path: "",
  title: "Nothing here",
  component: () => (
    <section class="stack center">
      <h1>Nothing here</h1>
      <p>This address leads nowhere. If it came in a message, part of it may have been cut off.</p>
      <a class="button primary" href={href(HOME)}>
        Go to the start
      </a>
    </section>
  ),
};

export function screenAt(path: string): Screen {
  const takes = (screen: Screen) =>
    screen.path.endsWith("/*") ? `${path}/`.startsWith(screen.path.slice(0, -1)) : screen.path === path;
  return screens.find(takes) ?? notFound;
}
