import type { ReactElement, ReactNode } from "react";

interface GroupProps {
  title: string;
  /** What stands opposite the title. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Group({ title, aside, children }: GroupProps): ReactElement {
  return (
    <div className="control-group">
      <div className="heading">
        <span className="group-title">{title}</span>
        <span className="muted">{aside}</span>
      </div>
      {children}
    </div>
  );
}
