import { createElement, type ReactElement, type ReactNode, useRef } from "react";
import { plural } from "../core/words";
import { useScope } from "../ui/store/context";

interface BlockCodeProps {
  prelude: string;
  /** Stands in for the block's code, while that is unchanged. */
  authored?: string;
  isEditable: boolean;
}

/** A comment, a string or a number. */
const TOKEN = /((?:#|(?<=^|; *)\/\/).*|"[^"\n]*"|'[^'\n]*'|\b\d[\d_.]*)/m;

function coloured(text: string): ReactNode[] {
  return text
    .split(TOKEN)
    .map((part, place) =>
      place % 2 ? createElement("span", { className: /^[#/]/.test(part) ? "muted" : "literal" }, part) : part,
    );
}

/** With `firstLine`, the lines are numbered from it. */
function Listing({ text, firstLine }: { text: string; firstLine?: number }): ReactElement {
  return (
    <pre className={firstLine ? "embed-code numbered" : "embed-code"}>
      {text.split(/(?<=\n)/).map((line, place) => (
        <span key={place} data-line={firstLine && firstLine + place}>
          {coloured(line)}
        </span>
      ))}
    </pre>
  );
}

/** The block's own code. A group's earlier lines fold away, until a control changes one of them. */
export function BlockCode({ prelude, authored, isEditable }: BlockCodeProps): ReactElement {
  const source = useScope((scope) => scope.source);
  const setSource = useScope((scope) => scope.setSource);
  // A line number in a message counts the code as it was read, so that code is shown.
  const namesLines = useScope(({ reply }) => Boolean(reply?.screen.error ?? reply?.screen.figures[1]));
  const typing = useRef({});
  const earlier = source.startsWith(prelude) ? prelude : "";
  const earlierLines = earlier.split("\n").length - 1;
  const own = source.slice(earlier.length);
  return (
    <div>
      {earlier && (
        <details>
          <summary className="muted">{plural(earlierLines, "earlier line")}</summary>
          <Listing text={earlier} firstLine={namesLines ? 1 : undefined} />
        </details>
      )}
      {isEditable ? (
        <textarea
          className="embed-code field mono"
          aria-label="Code"
          rows={Math.min(own.split("\n").length + 1, 20)}
          value={own}
          autoCapitalize="off"
          spellCheck={false}
          onChange={(event) => setSource(earlier + event.currentTarget.value, typing.current)}
        />
      ) : (
        <Listing
          text={(!namesLines && authored) || own}
          firstLine={namesLines ? earlierLines + 1 : undefined}
        />
      )}
    </div>
  );
}
