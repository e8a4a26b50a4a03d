import { go, href } from "../../routes";
import { Button } from "../../ui/Button";
import { BLANK, editOne } from "../create/draft";

export function SendOneBack({ lang }: { lang: string }) {
  const begin = () => {
    editOne(BLANK);
    go(href("/hangman/create", { lang }));
  };
  return <Button onClick={begin}>Send one back</Button>;
}
