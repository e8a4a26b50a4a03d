import { HOME, href } from "../routes";

export function NotFoundScreen() {
  return (
    <section class="stack center">
      <h1>Nothing here</h1>
      <p>This address leads nowhere. If it came in a message, part of it may have been cut off.</p>
      <a class="button primary" href={href(HOME)}>
        Go to the start
      </a>
    </section>
  );
}
