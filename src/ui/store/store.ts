import { createStore, type StoreApi } from "zustand/vanilla";
import type { Change } from "../../edit/types";
import type { EngineClient } from "../../engine/queries";
import type { Judgement } from "../../features/questions/types";
import type { Screen, Update, View } from "../../features/screen/types";
import type { ActiveElement } from "../../figure/scene";
import type { LinkedView, ViewState } from "../view-state";
import { type ChangeRequest, enqueue, type Gesture } from "./requests";

/** A screen, with the text and view that gave it. */
export interface ScreenReply {
  source: string;
  view: View;
  screen: Screen;
}

export interface ScopeState {
  client: EngineClient;
  source: string;
  view: ViewState;
  /** The latest reply. It lags behind `source` while `busy`. */
  reply?: ScreenReply;
  /** The latest reply with a figure. It stays, dimmed, while the text is half typed. */
  drawn?: ScreenReply;
  busy: boolean;
  /** Changes that the text does not hold yet, oldest first. */
  requests: ChangeRequest[];
  /** When the latest reply came, if it answers a change, and how many milliseconds after the one before. */
  pace: { at: number; gap: number };
  /** The text as the user last typed, pasted or loaded it. Controls and fixes leave it alone. */
  brought: string;
  declined?: string;
  notice?: string;
  /** The element under the pointer or the focus, lit wherever it is shown. */
  active?: ActiveElement;
  /** The line that the editor was last asked to show. */
  pointed?: { line: number };
  /** How the reader's prediction was judged, with the code, the question and their answer. */
  answered?: Judgement & { source: string; asked: string; said: string };
  /** How many times `load` was called. */
  loads: number;
  /** Goes up when the opened data changes, so that queries are asked again. */
  revision: number;
  past: string[];
  future: string[];
  /** Consecutive calls with one gesture share an entry of the undo history. */
  change(change: Change | Change[], gesture?: Gesture): void;
  /** The editor gives a gesture, and a button gives none. */
  setSource(source: string, gesture?: Gesture): void;
  /** Starts on another snippet: the view and the last good picture are dropped. */
  load(source: string, view?: LinkedView): void;
  setView(view: ViewState): void;
  setActive(active: ActiveElement | undefined): void;
  pointAt(line: number): void;
  refresh(): void;
  undo(): void;
  redo(): void;
}

export type ScopeStore = StoreApi<ScopeState>;

const UNDO_ENTRIES = 200;

const AT_REST = { at: -Infinity, gap: Infinity };

export function createScope(client: EngineClient, source: string, view: ViewState = {}): ScopeStore {
  const store = createStore<ScopeState>((set, get) => {
    let lastGesture: Gesture | undefined;
    /** Goes up when the text is replaced, which makes the reply in flight stale. */
    let edition = 0;
    let outdated = false;
    let loading = false;

    function write(source: string, gesture?: Gesture): Partial<ScopeState> {
      const state = get();
      if (source === state.source) return {};
      const continues = gesture !== undefined && gesture === lastGesture;
      lastGesture = gesture;
      const past = continues ? state.past : [...state.past, state.source].slice(-UNDO_ENTRIES);
      return { source, past, future: [] };
    }

    function replace(state: Partial<ScopeState>): void {
      edition++;
      askAfresh({ ...state, requests: [], declined: undefined, notice: undefined, active: undefined });
    }

    function askAfresh(state: Partial<ScopeState>): void {
      set(state);
      void ask();
    }

    async function ask(): Promise<void> {
      outdated = true;
      if (get().busy) return;
      set({ busy: true });
      // Calls made in one turn, such as the first and the width measured on mounting, share a trip.
      // A change leaves at once, so that the engine works while the controls are drawn.
      if (get().requests.length === 0) await Promise.resolve();
      while (outdated || get().requests.length > 0) {
        outdated = false;
        const asked = edition;
        const { source, view, requests } = get();
        const request = requests[0];
        if (request) request.sent = true;
        const changes = request?.changes ?? [];
        const update = await client
          .update(source, changes, view)
          .catch((error: Error) => failure(source, error));
        if (asked === edition && (request || !outdated)) receive(update, view, request);
      }
      set({ busy: false });
    }

    function receive(
      { source, screen, declined, notice }: Update,
      view: View,
      request?: ChangeRequest,
    ): void {
      const reply = { source, view, screen };
      const at = performance.now();
      set({
        ...write(source, request?.gesture),
        ...(request && { declined, notice, active: undefined }),
        // An earlier picture would pass for the result of a pasted error.
        ...((loading || screen.pastedError) && { drawn: undefined }),
        ...(screen.figures.length > 0 && { drawn: reply }),
        reply,
        pace: request ? { at, gap: at - get().pace.at } : AT_REST,
        requests: get().requests.filter((other) => other !== request),
      });
      loading = false;
    }

    function travel(from: "past" | "future", to: "past" | "future"): void {
      const state = get();
      if (state.requests.length > 0) {
        // What is undone is the last gesture, so it has to reach the text first.
        const stop = store.subscribe(({ requests }) => {
          if (requests.length > 0) return;
          stop();
          travel(from, to);
        });
        return;
      }
      const source = state[from].at(-1);
      if (source === undefined) return;
      lastGesture = undefined;
      replace({ source, [from]: state[from].slice(0, -1), [to]: [...state[to], state.source] });
    }

    return {
      client,
      source,
      brought: source,
      view,
      busy: false,
      requests: [],
      pace: AT_REST,
      revision: 0,
      loads: 0,
      past: [],
      future: [],
      change(change, gesture) {
        set({ requests: enqueue(get().requests, [change].flat(), gesture) });
        if (!get().busy) void ask();
      },
      setSource(source, gesture) {
        if (source !== get().source)
          replace({ ...write(source, gesture), ...(gesture && { brought: source }) });
      },
      load(source, view) {
        loading = true;
        replace({
          ...write(source),
          brought: source,
          view: { ...view, width: get().view.width },
          answered: undefined,
          loads: get().loads + 1,
        });
      },
      setView(changed) {
        const view = { ...get().view, ...changed };
        if (JSON.stringify(view) === JSON.stringify(get().view)) return;
        askAfresh({ view, active: undefined });
      },
      setActive: (active) => set({ active }),
      pointAt: (line) => set({ pointed: { line } }),
      refresh: () => askAfresh({ revision: get().revision + 1 }),
      undo: () => travel("past", "future"),
      redo: () => travel("future", "past"),
    };
  });
  store.getState().refresh();
  return store;
}

/** The engine gave no answer at all: it was stuck, or its worker died. */
function failure(source: string, error: Error): Update {
  const screen: Screen = {
    status: "unread",
    verdict: { tone: "error", headline: "This snippet got no answer.", detail: error.message },
    figures: [],
    splits: [],
    focused: 0,
    notes: [],
    needs: [],
    remarks: [],
    skipped: [],
  };
  return { source, screen };
}
