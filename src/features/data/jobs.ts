import { FileError } from "../../files/listing";
import type { ProgressWatch } from "../../files/progress";
import type { JobOutcome } from "./types";

/** What a browser throws for a chosen file that it can no longer read. */
const LOST_FILE_ERRORS = ["NotReadableError", "NotFoundError"];

/** Slow work that the page can watch and cancel, each piece of it by a name. */
export class Jobs {
  private readonly running = new Map<string, { controller: AbortController; done: number }>();

  async run<Result>(
    name: string,
    work: (watch: ProgressWatch) => Promise<Result>,
  ): Promise<JobOutcome<Result>> {
    const job = { controller: new AbortController(), done: 0 };
    const { signal } = job.controller;
    this.running.set(name, job);
    try {
      const result = await work({ signal, onProgress: (done) => Object.assign(job, { done }) });
      return signal.aborted ? {} : { result };
    } catch (error) {
      return signal.aborted ? {} : refusalFor(error as Error);
    } finally {
      this.running.delete(name);
    }
  }

  progress(name: string): number {
    return this.running.get(name)?.done ?? 0;
  }

  cancel(name: string): void {
    this.running.get(name)?.controller.abort();
  }
}

function refusalFor(error: Error): JobOutcome<never> {
  if (error instanceof FileError) return { refused: error.message, readings: error.readings };
  if (LOST_FILE_ERRORS.includes(error.name))
    return { refused: "The file has changed or moved, or is a folder. Choose it again." };
  return { refused: error.message };
}
