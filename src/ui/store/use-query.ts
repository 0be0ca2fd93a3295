import { useEffect, useRef, useState } from "react";
import type { Engine } from "../../model/engine";
import type { View } from "../../model/screen";
import { useScope } from "./context";

type Answer<Name extends keyof Engine> = Awaited<ReturnType<Engine[Name]>>;
type AfterFocus<Name extends keyof Engine> =
  Parameters<Engine[Name]> extends [string, View, ...infer Rest] ? Rest : never;

export interface Query<Data> {
  /** The latest answer. It stays while the next is on its way, so that a panel does not flicker. */
  data?: Data;
  error?: string;
  /** `data` answers an earlier question, or none yet. */
  pending: boolean;
}

/** Asks the engine about the split that is drawn, and asks again whenever that or an argument changes. */
export function useQuery<Name extends keyof Engine>(
  name: Name,
  ...rest: AfterFocus<Name>
): Query<Answer<Name>> {
  const drawn = useScope((scope) => scope.drawn);
  return useLatest(name, drawn && [drawn.source, drawn.view, ...rest]);
}

/** Like `useQuery`, with every argument given by the caller. */
export function useEngine<Name extends keyof Engine>(
  name: Name,
  ...parameters: Parameters<Engine[Name]>
): Query<Answer<Name>> {
  return useLatest(name, parameters);
}

/** A panel's answer would otherwise be drawn in the figure's frame, and hold it up. */
function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Keeps one request in flight, and skips those that were overtaken while they waited. */
function useLatest<Data>(name: keyof Engine, parameters: unknown[] | undefined): Query<Data> {
  const client = useScope((scope) => scope.client);
  const revision = useScope((scope) => scope.revision);
  const key = parameters && JSON.stringify([name, parameters, revision]);
  const [answer, setAnswer] = useState<{ key?: string; data?: Data; error?: string }>({});
  const queue = useRef(Promise.resolve());
  const latest = useRef(parameters);
  latest.current = parameters;

  useEffect(() => {
    const asked = latest.current;
    if (!asked) return;
    let wanted = true;
    queue.current = queue.current.then(async () => {
      await afterPaint();
      if (!wanted) return;
      const query = client[name] as (...parameters: unknown[]) => Promise<unknown>;
      try {
        setAnswer({ key, data: (await query(...asked)) as Data });
      } catch (error) {
        setAnswer({ key, error: (error as Error).message });
      }
    });
    return () => {
      wanted = false;
    };
  }, [client, name, key]);

  return key ? { data: answer.data, error: answer.error, pending: answer.key !== key } : { pending: false };
}
