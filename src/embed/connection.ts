import { type Answer, createResponder, type ElementClient, type Question } from "./engine";

export interface Connection {
  client: ElementClient;
  /** Keeps the worker alive until the returned function is called. */
  hold(): () => void;
}

/** The page's one way to the engine: a worker where one can run, and else this thread. */
export function connectToEngine(workerSource: () => string): Connection {
  const waiting = new Map<number, [question: Question, settle: (answer: Answer) => void]>();
  let worker: Worker | undefined;
  let respondHere: ReturnType<typeof createResponder> | undefined;
  let asked = 0;
  let holders = 0;

  function receive(answer: Answer): void {
    waiting.get(answer[0])?.[1](answer);
    waiting.delete(answer[0]);
    stopIfUnused();
  }

  function stopIfUnused(): void {
    if (holders > 0 || waiting.size > 0) return;
    worker?.terminate();
    worker = undefined;
  }

  function fallBack(event?: Event): void {
    event?.preventDefault();
    worker?.terminate();
    worker = undefined;
    respondHere = createResponder();
    for (const [question] of waiting.values()) send(question);
  }

  function startWorker(): Worker {
    const address = URL.createObjectURL(new Blob([workerSource()], { type: "text/javascript" }));
    try {
      const started = new Worker(address);
      started.onmessage = ({ data }) => receive(data);
      // A worker that the page's policy blocks does not throw, and says so only here.
      started.onerror = fallBack;
      return started;
    } finally {
      URL.revokeObjectURL(address);
    }
  }

  function send(question: Question): void {
    if (respondHere) {
      void respondHere(question).then(receive);
      return;
    }
    try {
      worker ??= startWorker();
      worker.postMessage(question);
    } catch {
      fallBack();
    }
  }

  function ask(name: string, parameters: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const question: Question = [asked++, name, parameters];
      waiting.set(question[0], [question, ([, result, error]) => (error ? reject(error) : resolve(result))]);
      send(question);
    });
  }

  return {
    client: new Proxy({} as ElementClient, {
      get:
        (_, name: string) =>
        (...parameters: unknown[]) =>
          ask(name, parameters),
    }),
    hold() {
      holders++;
      return () => {
        holders--;
        // A figure that is moved or redrawn lets go and holds again at once.
        setTimeout(stopIfUnused);
      };
    },
  };
}
