import "./add.css";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import type { Fix, Summary } from "./reading";

/** What the reader had to guess, each with the other choices. */
export function Doubts({ doubts, onFix }: { doubts: Summary["doubts"]; onFix: (fix: Fix) => void }) {
  return (
    <>
      {doubts.map(({ text, fixes }) => (
        <Notice key={text} tone="warning">
          <div class="stack tight doubt">
            <p>{text}</p>
            {fixes.length > 0 && (
              <div class="row">
                {fixes.map((fix) => (
                  <Button key={fix.effect} onClick={() => onFix(fix)}>
                    {fix.effect.replace(/^./, (first) => first.toUpperCase())}
                  </Button>
                ))}
              </div>
            )}
          </div>
        </Notice>
      ))}
    </>
  );
}
