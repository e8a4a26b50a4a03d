import { useState } from "preact/hooks";
import { fingerprint } from "../../links/envelope";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { startedAgain } from "../puzzle/attempts";
import { linkGames } from "../puzzle/savedGames";

export function StartAgain({ code, finished }: { code: string; finished: boolean }) {
  const [asking, setAsking] = useState(false);
  const id = fingerprint(code);
  const next = (linkGames.game(id).attempt ?? 1) + 1;
  return (
    <>
      <Button look="quiet" onClick={() => setAsking(true)}>
        Start again
      </Button>
      {asking && (
        <Confirm
          question="Start again?"
          yes="Yes, start again"
          no="Not now"
          onYes={() => linkGames.changeGame(id, startedAgain)}
          onClose={() => setAsking(false)}
        >
          {finished
            ? `This result is kept. The next one will say that it was try ${next} on this device.`
            : `This try ends here. The next result will say that it was try ${next} on this device.`}
        </Confirm>
      )}
    </>
  );
}
