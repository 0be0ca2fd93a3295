import { type ReactElement, type ReactNode, useEffect, useId, useRef } from "react";
import { Button } from "./Button";
import "./dialog.css";

interface DialogProps {
  title: string;
  className?: string;
  onClose(): void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is mounted. */
export function Dialog({ title, className = "", onClose, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    const element = dialog.current;
    const opener = element?.ownerDocument.activeElement as HTMLElement | null;
    element?.showModal();
    // The browser gives the focus back when a dialog closes, but not when it is removed.
    return () => opener?.focus();
  }, []);
  return (
    <dialog ref={dialog} className={`card dialog ${className}`} aria-labelledby={id} onClose={onClose}>
      <div className="heading">
        <h2 id={id}>{title}</h2>
        <Button look="quiet" aria-label="Close" onClick={() => dialog.current?.close()}>
          ✕
        </Button>
      </div>
      {children}
    </dialog>
  );
}
