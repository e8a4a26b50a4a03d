import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { LINK_PATH } from "../links/address";
import { leadingCode } from "../links/envelope";
import { LinkError } from "../links/errors";
import { t } from "../messages";
import { lazy } from "../platform/lazy";
import { href, route } from "../routes";
import { Notice } from "../ui/Notice";
import { screenFor } from "./linkKinds";

const OpenForm = lazy(async () => (await import("./OpenScreen")).OpenForm);

export function LinkScreen() {
  const text = route.value.path.slice(LINK_PATH.length);
  const Linked = useMemo(() => lazy(() => screenOrFault(text)), [text]);
  return <Linked />;
}

async function screenOrFault(text: string): Promise<ComponentType> {
  try {
    return await screenFor(leadingCode(text));
  } catch (error) {
    if (error instanceof LinkError) return () => <BadLink error={error} />;
    throw error;
  }
}

function BadLink({ error }: { error: LinkError }) {
  const reload = { label: t("reload"), onClick: () => location.reload() };
  return (
    <section class="stack">
      <h1>{t("link.bad")}</h1>
      <Notice tone="error" action={error.fault === "newer" ? reload : undefined}>
        {error.message}
      </Notice>
      <a class="button primary" href={href("/hangman/daily")}>
        {t("daily.play")}
      </a>
      <OpenForm />
    </section>
  );
}
