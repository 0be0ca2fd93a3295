import { createElement, type ReactElement, useRef } from "react";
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

function Listing({ text }: { text: string }): ReactElement {
  const parts = text
    .split(TOKEN)
    .map((part, place) =>
      place % 2 ? createElement("span", { className: /^[#/]/.test(part) ? "muted" : "literal" }, part) : part,
    );
  return createElement("pre", { className: "embed-code" }, parts);
}

/** The block's own code. A group's earlier lines fold away, until a control changes one of them. */
export function BlockCode({ prelude, authored, isEditable }: BlockCodeProps): ReactElement {
  const source = useScope((scope) => scope.source);
  const setSource = useScope((scope) => scope.setSource);
  // A line number in a message counts the code as it was read, so that code is shown.
  const namesLines = useScope(({ reply }) => Boolean(reply?.screen.error ?? reply?.screen.figures[1]));
  const typing = useRef({});
  const earlier = source.startsWith(prelude) ? prelude : "";
  const own = source.slice(earlier.length);
  return (
    <div>
      {earlier && (
        <details>
          <summary className="muted">{plural(earlier.split("\n").length - 1, "earlier line")}</summary>
          <Listing text={earlier} />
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
        <Listing text={(!namesLines && authored) || own} />
      )}
    </div>
  );
}
