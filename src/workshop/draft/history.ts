const MOST_STEPS = 200;

/** A value with its past and its future. It never changes: each move returns another history. */
export interface History<State> {
  readonly past: readonly State[];
  readonly present: State;
  readonly future: readonly State[];
  /** The gesture that made the present. */
  readonly gesture?: symbol;
}

export const begin = <State>(present: State): History<State> => ({ past: [], present, future: [] });

/** Changes that share a `gesture`, as those of one drag do, make a single step. */
export function record<State>(history: History<State>, present: State, gesture?: symbol): History<State> {
  const continues = gesture !== undefined && gesture === history.gesture;
  const past = continues ? history.past : [...history.past, history.present].slice(-MOST_STEPS);
  return { past, present, future: [], gesture };
}

export function undo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
