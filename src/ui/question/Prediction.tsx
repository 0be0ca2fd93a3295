import { type FormEvent, type ReactElement, useId, useState } from "react";
import type { AnswerReadings, AskedFor, SplitQuestion } from "../../features/questions/types";
import { Button } from "../parts/Button";
import { Prose } from "../parts/Prose";
import { Picture } from "../picture/Picture";
import { useSceneWidth } from "../result/use-scene-width";
import { useScopeStore } from "../store/context";
import { useQuery } from "../store/use-query";
import { readAnswer } from "./read-answer";
import "./question.css";

/** What the field wants, for each thing that takes a list. The others take one number. */
const LIST_FORMATS: Partial<Record<AskedFor, string>> = {
  pieces: "The number of pieces, or all their widths with commas between",
  widths: "The width of each piece, with commas between, or one width if all are equal",
  shape: "A shape: one length for each axis, with commas between",
  strides: "One stride for each axis, with commas between",
  values: "The numbers in order, with commas between",
};

const NUMBER_FORMATS: Partial<Record<AskedFor, string>> = {
  count: "The number of pieces",
  offset: "The offset, counted in elements",
  blocks: "The number of blocks",
  "block-length": "The number of elements in a block",
};

interface PredictionProps {
  prompt: string;
  question: SplitQuestion;
  /** Says what the field wants, in place of the usual words. */
  format?: string;
  /** The prompt stands in for the page's verdict. */
  main?: boolean;
  onAnswered?(): void;
}

/** The input of the nearest store's split, and a form for what the reader expects. The store keeps the judgement. */
export function Prediction({ prompt, question, format, main, onAnswered }: PredictionProps): ReactElement {
  const store = useScopeStore();
  const box = useSceneWidth();
  const scene = useQuery("uncut").data;
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  const id = useId();
  const takesList = question.ask in LIST_FORMATS;

  async function give(said: string, ...readings: AnswerReadings): Promise<void> {
    const { client, source, view } = store.getState();
    try {
      const judgement = await client.judge(source, view, question, ...readings);
      if (source !== store.getState().source) return;
      store.setState({ answered: { ...judgement, source, asked: prompt, said } });
      onAnswered?.();
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const [first, ...others] = readAnswer(text).filter((numbers) => takesList || numbers.length === 1);
    if (first) void give(`\`${text.trim()}\``, first, ...others);
    else setProblem(takesList ? "Type whole numbers, such as 2, 3." : "Type one whole number.");
  }

  return (
    <div className="stack">
      <div ref={box}>{scene && <Picture scene={scene} secondary />}</div>
      <form className="prediction" onSubmit={submit}>
        <p id={id} className="prediction-prompt" role={main ? "status" : undefined}>
          <Prose text={prompt} />
        </p>
        <div className="row">
          {question.ask === "runs" ? (
            <Button aria-describedby={id} onClick={() => give("that it runs", "runs")}>
              It runs
            </Button>
          ) : (
            <>
              <input
                className="field mono"
                aria-label="Your answer"
                aria-describedby={`${id} ${id}-format`}
                autoComplete="off"
                inputMode={takesList ? "text" : "numeric"}
                value={text}
                onChange={(event) => setText(event.currentTarget.value)}
              />
              <Button type="submit" look="primary">
                Check
              </Button>
            </>
          )}
          <Button onClick={() => give("that it raises", "raises")}>It raises an error</Button>
        </div>
        <p id={`${id}-format`} className="muted">
          {format ?? LIST_FORMATS[question.ask] ?? NUMBER_FORMATS[question.ask]}{" "}
          <span className="problem prediction-problem" aria-live="polite">
            {problem}
          </span>
        </p>
      </form>
    </div>
  );
}
