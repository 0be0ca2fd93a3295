import { type ReactElement, useState } from "react";
import type { ReferenceCall, ReferenceForm, ReferenceFramework } from "../../features/reference/types";
import { Controls } from "../controls/Controls";
import { Choice } from "../parts/Choice";
import { ColumnHeads } from "../parts/ColumnHeads";
import { Prose } from "../parts/Prose";
import { Figures } from "../result/Figures";
import { OwnScope } from "../result/LiveFigure";
import { Verdict } from "../result/Verdict";
import { useScope } from "../store/context";
import { MODE_WORDS } from "./words";

function Snippet(): ReactElement {
  const source = useScope((scope) => scope.source);
  return (
    <>
      <pre className="reference-code">{source}</pre>
      <a className="reference-open" href={`#${new URLSearchParams({ code: source })}`}>
        Open in the playground
      </a>
    </>
  );
}

function Example({ forms }: { forms: ReferenceForm[] }): ReactElement {
  const [chosen, setChosen] = useState(0);
  return (
    <section className="card stack" aria-label="Live figure">
      {forms.length > 1 && (
        <Choice
          label="Kind of argument"
          options={forms.map(({ mode }, value) => ({ value, label: `With ${MODE_WORDS[mode]}` }))}
          value={chosen}
          onChange={(value) => setChosen(value)}
        />
      )}
      <OwnScope source={forms[chosen]?.snippet ?? ""}>
        <Verdict />
        <Figures secondary />
        <div className="reference-try">
          <Controls only={["shape", "argument"]} />
          <div className="stack">
            <Snippet />
          </div>
        </div>
      </OwnScope>
    </section>
  );
}

function FormRules({ form: { mode, rule, except, refuses } }: { form: ReferenceForm }): ReactElement {
  return (
    <section className="card stack">
      <h2>With {MODE_WORDS[mode]}</h2>
      <p>
        <Prose text={except ? `${rule} ${except}` : rule} />
      </p>
      <table className="table">
        <ColumnHeads titles={["Refuses, in this order", "Raises"]} />
        <tbody>
          {refuses.map(({ when, raises }) => (
            <tr key={when}>
              <td>
                <Prose text={when} />
              </td>
              <td>{raises ? <code>{raises}</code> : <span className="muted">no recorded class</span>}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function CallPage({
  call,
  framework,
}: {
  call: ReferenceCall;
  framework: ReferenceFramework;
}): ReactElement {
  const native = call.native && ` In ${framework.nativeLanguage} it is written like \`${call.native}\`.`;
  const facts = {
    Notation: framework.notation && `This spelling is splitscope's own.${native ?? ""}`,
    Method: call.method && "Tensors also have it as a method.",
    Axis: call.axis.sentence,
    Memory: call.memory.sentence,
    Evidence: `${framework.evidence}. ${call.dependsOn ?? ""}`,
    Source: framework.source,
  };
  return (
    <article className="stack">
      <header className="card stack">
        <div className="heading">
          <h1 className="mono">{call.title}</h1>
          <span className="muted">{framework.title}</span>
        </div>
        <pre className="reference-code">{call.signature}</pre>
        <dl className="reference-facts">
          {Object.entries(facts).map(
            ([name, text]) =>
              text && (
                <div key={name}>
                  <dt className="muted">{name}</dt>
                  <dd>
                    <Prose text={text} />
                  </dd>
                </div>
              ),
          )}
        </dl>
      </header>
      <Example forms={call.forms} />
      <div className="reference-forms">
        {call.forms.map((form) => (
          <FormRules key={form.mode} form={form} />
        ))}
      </div>
    </article>
  );
}
