import { type ReactElement, useState } from "react";
import { Button } from "../parts/Button";
import { CopyButton } from "../parts/CopyButton";
import { useScope, useScopeStore } from "../store/context";
import { playgroundHash } from "./address";
import { ExamplesMenu } from "./ExamplesMenu";
import { OnDemand, onDemand } from "./OnDemand";
import { useHasOpenQuestion } from "./open-question";
import { useSite } from "./site-store";
import { ThemeSwitch } from "./ThemeSwitch";

const ShareDialog = onDemand(
  () => import("../share/ShareDialog"),
  (module) => module.ShareDialog,
);

export function Header(): ReactElement {
  const store = useScopeStore();
  const page = useSite((site) => site.page);
  // An export shows the result, and an example can be undone to show it.
  const hasOpenQuestion = useHasOpenQuestion();
  const link = (): string =>
    page === "playground" ? new URL(playgroundHash(store.getState()), location.href).href : location.href;
  return (
    <header className="site-header">
      <h1 className="brand">
        <img src="logo.svg" alt="" width="26" height="26" />
        <span>splitscope</span>
      </h1>
      <Pages />
      <p className="tagline muted">See what a tensor split really does</p>
      <ThemeSwitch />
      <div className="row site-actions">
        {page === "playground" && !hasOpenQuestion && (
          <>
            <ExamplesMenu />
            <PasteButton />
            <Share />
          </>
        )}
        <CopyButton look="primary" text={link}>
          Copy link
        </CopyButton>
      </div>
    </header>
  );
}

/** A phone can paste only into a field, and the editor lies far down the page. */
function PasteButton(): ReactElement {
  const { load, pointAt } = useScopeStore().getState();
  async function paste(): Promise<void> {
    // A browser may refuse to hand the clipboard over, and the reader then pastes into the editor.
    const text = await navigator.clipboard?.readText().catch(() => "");
    if (text?.trim()) load(text);
    else pointAt(1);
  }
  return (
    <Button className="paste-button" title="Paste code or an error" onClick={paste}>
      Paste
    </Button>
  );
}

function Share(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>
          Embed<span className="wide-words"> or export</span>
        </span>
      </Button>
      {open && (
        <OnDemand>
          <ShareDialog onClose={() => setOpen(false)} />
        </OnDemand>
      )}
    </>
  );
}

function Pages(): ReactElement {
  const { page } = useSite();
  const source = useScope((scope) => scope.source);
  const view = useScope((scope) => scope.view);
  const pages = [
    { id: "playground", title: "Playground", href: playgroundHash({ source, view }) },
    { id: "lessons", title: "Lessons", href: "#lessons" },
    { id: "reference", title: "Reference", href: "#reference" },
  ];
  return (
    <nav aria-label="Pages">
      {pages.map(({ id, title, href }) => (
        <a key={id} href={href} aria-current={id === page ? "page" : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}
