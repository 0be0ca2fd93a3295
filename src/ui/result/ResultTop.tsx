import type { ReactElement } from "react";
import { FirstFix } from "./Notes";
import { Verdict } from "./Verdict";

interface ResultTopProps {
  /** It is the page's own verdict. */
  main?: boolean;
  /** Only a screen reader gets the verdict. */
  isHidden?: boolean;
  offersFix?: boolean;
}

/** The verdict, with the best fix beside it. */
export function ResultTop({ main, isHidden = false, offersFix = true }: ResultTopProps): ReactElement {
  return (
    <div className={isHidden ? "visually-hidden" : "result-top"}>
      <Verdict main={main} />
      {offersFix && !isHidden && <FirstFix />}
    </div>
  );
}
