import { type ReactElement, type ReactNode, useEffect, useRef } from "react";

/** A page's heading. The link that led here is gone, so the page starts at the top with the focus on this. */
export function PageTitle({ above, children }: { above?: ReactNode; children: ReactNode }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <div className="page-title">
      {above && (
        <p className="muted">
          <a href="#lessons">Lessons</a> / {above}
        </p>
      )}
      <h2 ref={heading} tabIndex={-1}>
        {children}
      </h2>
    </div>
  );
}
