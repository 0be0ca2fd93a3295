import { create } from "zustand";
import type { Lesson, Step } from "../../lessons/lesson";
import type { Puzzle } from "../../lessons/puzzles";
import { readStored, writeStored } from "./storage";

/** It holds a JSON list of the marks below. Another format needs another key, and a migration from this one. */
const PROGRESS_KEY = "splitscope.progress.v1";

export const stepMark = (lesson: Lesson, step: Step): string => `lesson/${lesson.id}/${step.id}`;
export const puzzleMark = (puzzle: Puzzle): string => `puzzle/${puzzle.id}`;

function storedMarks(): string[] {
  try {
    const marks: unknown = JSON.parse(readStored(PROGRESS_KEY) ?? "[]");
    return Array.isArray(marks) ? marks.filter((mark) => typeof mark === "string") : [];
  } catch {
    return [];
  }
}

interface Progress {
  done: ReadonlySet<string>;
  /** The last write failed, so progress will not outlive the page. */
  unsaved: boolean;
  finish(mark: string): void;
  reset(): void;
}

export const useProgress = create<Progress>((set, get) => {
  const keep = (marks: string[]): void => {
    const done = new Set(marks);
    set({ done, unsaved: !writeStored(PROGRESS_KEY, JSON.stringify([...done])) });
  };
  addEventListener("storage", ({ key }) => key === PROGRESS_KEY && set({ done: new Set(storedMarks()) }));
  return {
    done: new Set(storedMarks()),
    unsaved: false,
    finish: (mark) => keep([...get().done, mark]),
    reset: () => keep([]),
  };
});
