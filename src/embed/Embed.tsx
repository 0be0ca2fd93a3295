import { createElement, type FunctionComponent, type ReactElement, useState } from "react";
import { ShardingPanels } from "../ui/devices/ShardingPanels";
import { isOfSplit } from "../ui/result/shown-figure";
import { Steps } from "../ui/steps/Steps";
import "../ui/styles/base.css";
import "../ui/styles/parts.css";
import { missingSplit } from "../core/missing-split";
import { ComparePanel } from "../ui/compare/ComparePanel";
import { CONTROL_NAMES, Controls } from "../ui/controls/Controls";
import { MemoryPanel } from "../ui/memory/MemoryPanel";
import { Button } from "../ui/parts/Button";
import { CopyButton } from "../ui/parts/CopyButton";
import { Tabs } from "../ui/parts/Tabs";
import { PortPanel } from "../ui/port/PortPanel";
import { QuestionGate } from "../ui/question/QuestionGate";
import { Figures } from "../ui/result/Figures";
import { Needs } from "../ui/result/Needs";
import { Declined, Notes, Provenance } from "../ui/result/Notes";
import { RebuiltSnippet } from "../ui/result/RebuiltSnippet";
import { ResultTop } from "../ui/result/ResultTop";
import { ScopeContext, useScope } from "../ui/store/context";
import type { ScopeStore } from "../ui/store/store";
import { hashOf, listsOf, type ViewOptions } from "../ui/view-options";
import { writeView } from "../ui/view-state";
import { BlockCode } from "./BlockCode";
import "./embed.css";

const PANELS: [value: string, label: string, Panel: FunctionComponent][] = [
  ["compare", "Compare", ComparePanel],
  ["port", "Port", PortPanel],
  ["memory", "Memory", MemoryPanel],
];

interface EmbedProps {
  store: ScopeStore;
  /** The author's code, with the group's earlier blocks as its `prelude`. */
  source: string;
  prelude: string;
  earlierSplits: number;
  /** The block as it stands in the page, with any prompts and output. */
  authored: string;
  /** The author's own block is printed in the figure's place. */
  isReplacedInPrint: boolean;
  options: ViewOptions;
  scheme: string | undefined;
  playground: string | undefined;
}

export function Embed(props: EmbedProps): ReactElement {
  const { question, ask } = props.options;
  const result = <Result {...props} />;
  return (
    <ScopeContext.Provider value={props.store}>
      <div
        className="embed card stack"
        data-screen-only={props.isReplacedInPrint}
        style={{ colorScheme: props.scheme }}
      >
        {question === undefined ? (
          result
        ) : (
          <QuestionGate prompt={question} ask={ask}>
            {result}
          </QuestionGate>
        )}
      </div>
    </ScopeContext.Provider>
  );
}

function Result({
  store,
  source: original,
  prelude,
  earlierSplits,
  authored,
  options,
  playground,
}: EmbedProps): ReactElement {
  const source = useScope((scope) => scope.source);
  const view = useScope((scope) => scope.view);
  const isError = useScope((scope) => Boolean(scope.reply?.screen.pastedError));
  const hasFigure = useScope((scope) => Boolean(scope.reply?.screen.figures.length));
  const ownSplits = useScope((scope) => scope.reply?.screen.splits.length ?? 0) - earlierSplits;
  const missing = missingSplit(options.split || undefined, ownSplits);
  const unmet = useScope((scope) => scope.reply?.screen.unmet);
  const showsMesh = useScope((scope) => Boolean(scope.drawn?.screen.controls?.devices));
  const showsSplit = useScope((scope) => isOfSplit(scope.reply?.screen));
  const { show, controls, panel } = listsOf(options);
  const showsVerdict = show.includes("verdict") || !hasFigure;
  const hasControls = CONTROL_NAMES.some((name) => controls.includes(name));
  const isEditable = controls.includes("code");
  const link = playground?.replace(/#.*/, "");
  return (
    <>
      <ResultTop main isHidden={!showsVerdict} offersFix={show.includes("notes")} />
      {missing && <p className="problem">{missing} The last is shown.</p>}
      {unmet && <p className="problem">{unmet}</p>}
      <Needs />
      <Figures />
      {show.includes("notes") && <Notes besideVerdict={showsVerdict} />}
      <RebuiltSnippet />
      {show.includes("steps") && <Steps />}
      {hasControls ? <Controls only={controls} /> : <Declined />}
      {(show.includes("code") || isEditable) && (
        <BlockCode
          prelude={prelude}
          authored={source === original ? authored : undefined}
          isEditable={isEditable}
        />
      )}
      {hasFigure && showsSplit && !isError && <Panels names={panel} />}
      {hasFigure && showsMesh && !isError && panel.length > 0 && <ShardingPanels names={panel} />}
      <div className="embed-foot row">
        <Provenance />
        {source !== original && (
          <Button look="quiet" onClick={() => store.getState().setSource(original)}>
            Reset
          </Button>
        )}
        {show.includes("code") && (
          <CopyButton look="quiet" text={source}>
            Copy code
          </CopyButton>
        )}
        {link !== undefined && isPage(link) && (
          <a
            className="button quiet"
            target="_blank"
            rel="noopener"
            href={link + hashOf(source, writeView(view))}
          >
            Open in the playground ↗
          </a>
        )}
      </div>
    </>
  );
}

/** An address such as `javascript:` would run where it is followed. */
function isPage(address: string): boolean {
  return /^(https?:|file:|[^:/?]*([/?]|$))/i.test(address);
}

function Panels({ names }: { names: string[] }): ReactElement | undefined {
  const [chosen, setChosen] = useState("");
  const offered = PANELS.filter(([value]) => names.includes(value));
  const open = offered.find(([value]) => value === chosen) ?? offered[0];
  return (
    open && (
      <div>
        <Tabs
          label="Panels"
          tabs={offered.map(([value, label]) => ({ value, label }))}
          value={open[0]}
          onChange={setChosen}
        >
          {createElement(open[2])}
        </Tabs>
      </div>
    )
  );
}
