import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from "react";

interface TabsProps<Value> {
  label: string;
  tabs: { value: Value; label: string }[];
  value: Value;
  onChange(value: Value): void;
  /** The content of the chosen tab. */
  children: ReactNode;
}

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  children,
}: TabsProps<Value>): ReactElement {
  const id = useId();

  function move(event: KeyboardEvent<HTMLElement>): void {
    const current = tabs.findIndex((tab) => tab.value === value);
    const target = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const next = event.currentTarget.children[(target + tabs.length) % tabs.length] as HTMLElement;
    next.focus();
    next.click();
  }

  return (
    <>
      <div className="tabs" role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map((tab) => (
          <button
            key={tab.value}
            id={`${id}-${tab.value}`}
            type="button"
            role="tab"
            aria-selected={tab.value === value}
            aria-controls={id}
            tabIndex={tab.value === value ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={id} className="tab-panel" role="tabpanel" aria-labelledby={`${id}-${value}`}>
        {children}
      </div>
    </>
  );
}
