import type { ReactElement, ReactNode } from "react";
import { Prose } from "../parts/Prose";
import { useScope } from "../store/context";
import "./question.css";

interface AnswerReplyProps {
  className?: string;
  children?: ReactNode;
}

/** The form that had the focus is gone when the reply appears, so the reply takes it. */
function takeFocus(reply: HTMLElement | null): void {
  reply?.focus();
}

/** What is said to the reader's answer, for as long as the code is that which was asked about. */
export function AnswerReply({ className = "", children }: AnswerReplyProps): ReactElement | null {
  const answered = useScope((scope) => scope.answered);
  const isCurrent = useScope((scope) => scope.source === answered?.source);
  if (!answered) return null;
  return (
    <div className={`stack ${className}`}>
      {isCurrent && (
        <p className="muted">
          <Prose text={`${answered.asked} You said ${answered.said}.`} />
        </p>
      )}
      <div
        ref={takeFocus}
        className="reply"
        data-right={isCurrent ? answered.right : undefined}
        tabIndex={-1}
      >
        <p>
          <Prose text={isCurrent ? answered.reply : "The code has changed since you answered."} />
        </p>
        {children}
      </div>
    </div>
  );
}
