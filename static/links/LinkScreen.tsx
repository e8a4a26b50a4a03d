import { useMemo } from "preact/hooks";
import { href, route } from "../shell/routes";
import { Notice } from "../ui/Notice";
import { LINK_PATH } from "./address";
import { leadingCode } from "./envelope";
import { LinkError } from "./errors";
import { screenFor } from "./kinds";
import { OpenForm } from "./OpenScreen";

export function LinkScreen() {
  const text = route.value.path.slice(LINK_PATH.length);
  return useMemo(() => {
    try {
      return screenFor(leadingCode(text));
    } catch (error) {
      if (error instanceof LinkError) return <BadLink error={error} />;
      throw error;
    }
  }, [text]);
}

function BadLink({ error }: { error: LinkError }) {
  const reload = { label: "Reload", onClick: () => location.reload() };
  return (
    <section class="stack">
      <h1>This link won’t open</h1>
      <Notice tone="error" action={error.fault === "newer" ? reload : undefined}>
        {error.message}
      </Notice>
      <a class="button primary" href={href("/hangman/daily")}>
        Play today’s word
      </a>
      <OpenForm />
    </section>
  );
}
