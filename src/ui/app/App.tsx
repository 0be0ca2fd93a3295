import { type ReactElement, useLayoutEffect } from "react";
import { Button } from "../parts/Button";
import { Prose } from "../parts/Prose";
import { Header } from "./Header";
import { OnDemand, onDemand } from "./OnDemand";
import { Playground } from "./Playground";
import { useSite } from "./site";
import "./site.css";

const ReferencePage = onDemand(
  () => import("../reference/ReferencePage"),
  (module) => module.ReferencePage,
);

const TITLES = {
  playground: "splitscope: see what a tensor split really does",
  lessons: "Lessons · splitscope",
  reference: "Reference · splitscope",
};

export function App(): ReactElement {
  const page = useSite((site) => site.page);
  const call = useSite((site) => site.options.get("reference") || undefined);
  useLayoutEffect(() => {
    document.title = TITLES[page];
    scrollTo(0, 0);
  }, [page]);
  return (
    <>
      <Header />
      <LinkProblems />
      <OnDemand key={page}>
        {page === "playground" && <Playground />}
        {page === "reference" && <ReferencePage call={call} />}
      </OnDemand>
    </>
  );
}

function LinkProblems(): ReactElement | null {
  const problems = useSite((site) => site.problems);
  if (problems.length === 0) return null;
  return (
    <div className="card link-problems heading" role="alert">
      <p>
        <Prose text={problems.join(" ")} />
      </p>
      <Button onClick={() => useSite.setState({ problems: [] })}>Dismiss</Button>
    </div>
  );
}
