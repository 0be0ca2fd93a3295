import type { ReactElement } from "react";
import { unsaid } from "../../core/unsaid";
import type { Note } from "../../features/notes/types";
import { Button } from "../parts/Button";
import { Prose } from "../parts/Prose";
import { useScope, useScopeStore } from "../store/context";
import "./result.css";

/** The engine lists the best fix first. Where several are equally likely, none stands beside the verdict. */
function useBestFix(): Note["fix"] {
  const fix = useScope((scope) => scope.reply?.screen.notes.find((note) => note.fix)?.fix);
  return fix?.hasEquals ? undefined : fix;
}

function FixButton({ fix }: Pick<Note, "fix">): ReactElement | null {
  const store = useScopeStore();
  if (!fix) return null;
  const apply = (): void => {
    const { source, reply, setSource, setView } = store.getState();
    // A fix is a whole snippet, so one made for an earlier text would drop what was typed since.
    if (reply?.source !== source) return;
    setSource(fix.source);
    if (fix.figure) setView({ figure: fix.figure, from: undefined, to: undefined, colour: undefined });
  };
  return (
    <div className="offered-fix">
      <Button className="fix" onClick={apply}>
        <span>
          <Prose text={fix.label} />
        </span>
      </Button>
      {fix.caveat && (
        <p className="muted">
          <Prose text={fix.caveat} />
        </p>
      )}
    </div>
  );
}

function GoToFix({ split }: { split: number }): ReactElement {
  const setView = useScope((scope) => scope.setView);
  return <Button onClick={() => setView({ split })}>Show this split and its fix</Button>;
}

/** The best fix alone, to stand beside the verdict. */
export function FirstFix(): ReactElement {
  return <FixButton fix={useBestFix()} />;
}

interface NotesProps {
  /** The verdict and `FirstFix` are shown too, so what they hold is left out. */
  besideVerdict?: boolean;
}

/** What may be wrong, each with its fix, and then how the snippet was read. */
export function Notes({ besideVerdict }: NotesProps): ReactElement | null {
  const screen = useScope((scope) => scope.reply?.screen);
  const bestFix = useBestFix();
  if (!screen) return null;
  const fixOf = ({ fix }: Note): Note["fix"] => (besideVerdict && fix === bestFix ? undefined : fix);
  const said = besideVerdict ? `${screen.verdict.headline} ${screen.verdict.detail}` : "";
  const addsNothing = (note: Note): boolean =>
    !fixOf(note) && !unsaid(besideVerdict ? (note.brief ?? note.message) : note.message, said);
  const notes = new Map(
    [...screen.notes, ...screen.remarks]
      .filter((note) => !addsNothing(note))
      .map((note) => [note.message, note]),
  );
  if (notes.size === 0) return null;
  return (
    <ul className="notes" aria-label="Notes">
      {screen.notes.some(({ fix }) => fix?.hasEquals) && (
        <li className="muted">
          Nothing in the code says which fix is meant, so choose the one that you mean.
        </li>
      )}
      {[...notes.values()].map((note) => (
        <li
          key={note.message}
          className={screen.remarks.includes(note) ? "remark" : "note"}
          data-note={note.code}
        >
          <p>
            <Prose text={(besideVerdict && unsaid(note.brief ?? note.message, said)) || note.message} />
          </p>
          <FixButton fix={fixOf(note)} />
          {note.fixAtSplit !== undefined && <GoToFix split={note.fixAtSplit} />}
        </li>
      ))}
    </ul>
  );
}

/** Where the result comes from: a recording of a named version, or a reading of the source. */
export function Provenance(): ReactElement | null {
  const figures = useScope((scope) => scope.reply?.screen.figures);
  if (!figures?.length) return null;
  return (
    <p className="provenance muted">
      <Prose text={[...new Set(figures.map((figure) => figure.provenance))].join(" ")} />
    </p>
  );
}

/** Why the last change left the snippet as it was. While there are questions, their form says it. */
export function Declined({ inForm = false }: { inForm?: boolean }): ReactElement | null {
  const hasForm = useScope((scope) => Boolean(scope.reply?.screen.needs.length));
  const declined = useScope((scope) => scope.declined);
  const notice = useScope((scope) => scope.notice);
  const text = declined ?? notice;
  if (!text || inForm !== hasForm) return null;
  return (
    <p className={declined ? "declined" : "declined notice"} role="alert">
      <Prose text={text} />
    </p>
  );
}
