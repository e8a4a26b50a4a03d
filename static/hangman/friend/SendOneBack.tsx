import { go, href } from "../../routes";
import { Button } from "../../ui/Button";
import { edit } from "../create/draft";

export function SendOneBack({ lang }: { lang: string }) {
  const begin = () => {
    edit({ secret: "", clue: "" });
    go(href("/hangman/create", { lang }));
  };
  return (
    <Button look="primary" onClick={begin}>
      Send one back
    </Button>
  );
}
