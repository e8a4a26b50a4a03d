import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { TextField } from "../../ui/TextField";
import { type Guess, guessFrom, isRepeat } from "../puzzle/round";
import type { Position } from "./Stage";

interface Props extends Position {
  onGuess: (guess: Guess) => void;
  onClose: () => void;
}

/** The field for the whole word. A slip that could not be a guess at all costs nothing. */
export function WordGuess({ rules: { keyboard }, puzzle, round, onGuess, onClose }: Props) {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const field = area.current?.querySelector("input");
    field?.focus();
    field?.addEventListener("keydown", ({ key }) => key === "Escape" && onClose());
  }, []);

  const submit = () => {
    const guess = guessFrom(typed, puzzle, keyboard);
    if (guess === undefined) return setError("That has a letter that is not on this game’s keys.");
    if (guess === "") return setError("Type your guess first.");
    if (isRepeat(round, guess)) return setError("You have tried that already.");
    onGuess(guess);
    onClose();
  };
  const edit = (text: string) => {
    setTyped(text);
    setError(undefined);
  };
  return (
    <div ref={area} class="word-guess">
      <Form onSubmit={submit}>
        <TextField
          label="The whole word"
          lang={keyboard.lang}
          value={typed}
          onInput={edit}
          error={error}
          hint="If you are right, you win. A wrong guess costs one life."
        >
          <Button submit look="primary">
            Guess
          </Button>
        </TextField>
      </Form>
    </div>
  );
}
