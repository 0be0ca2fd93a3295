import { type ReactElement, useEffect } from "react";
import { Button } from "../parts/Button";
import { Prose } from "../parts/Prose";
import { Header } from "./Header";
import { OnDemand } from "./OnDemand";
import { Playground } from "./Playground";
import { useSite } from "./site";
import "./site.css";

const TITLES = {
  playground: "splitscope: see what a tensor split really does",
  lessons: "Lessons · splitscope",
  reference: "Reference · splitscope",
};

export function App(): ReactElement {
  const page = useSite((site) => site.page);
  useEffect(() => {
    document.title = TITLES[page];
    scrollTo(0, 0);
  }, [page]);
  return (
    <>
      <Header />
      <LinkProblems />
      <OnDemand key={page}>{page === "playground" && <Playground />}</OnDemand>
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
