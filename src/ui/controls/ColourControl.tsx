import type { ReactElement } from "react";
import type { ColourOption } from "../../features/steps/types";
import { Button } from "../parts/Button";
import { SIDES } from "../steps/choose-step";
import { useScope } from "../store/context";
import { Group } from "./Group";

/** What the colours of two steps tell apart: any axes of either, or the sources of a join. */
export function ColourControl(): ReactElement | null {
  const colours = useScope((scope) => scope.drawn?.screen.figures.at(-1)?.steps?.colours);
  if (!colours || colours.length < 2) return null;
  const rows = [undefined, ...SIDES].map((side) => colours.filter((option) => option.side === side));
  return (
    <Group title="Colour by" aside="one axis or several">
      <div className="colour-choice">
        {rows.map((options, row) => options.length > 0 && <ColourRow key={row} options={options} />)}
      </div>
    </Group>
  );
}

function ColourRow({ options }: { options: ColourOption[] }): ReactElement {
  const setView = useScope((scope) => scope.setView);
  const tensor = options[0]?.tensor;
  return (
    <>
      <span className="mono muted" title={tensor}>
        {tensor}
      </span>
      <div className="choice">
        {options.map(({ label, isOn, colour }, place) => (
          <Button
            key={place}
            aria-label={`Colour by ${label}${tensor ? ` of ${tensor}` : ""}`}
            aria-pressed={isOn}
            onClick={() => setView({ colour })}
          >
            {label}
          </Button>
        ))}
      </div>
    </>
  );
}
