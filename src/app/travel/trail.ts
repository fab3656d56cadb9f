/** What the browser's Back undoes, one at a time. A wait at a gate or a door counts as being indoors. */
export const DEPTH = { street: 0, room: 1, game: 2 };

export interface Stop {
  tableau: number;
  depth: number;
}

export interface Trailblazer {
  /** `bound` is the street that the visitor is on his way to. A street file has no `tableau`. */
  whereabouts(): { tableau?: number; depth: number; bound?: number };
  returnTo(stop: Stop): void;
}

const currentEntry = (): Stop => ({
  tableau: Number(new URLSearchParams(location.search).get('tableau') ?? 1),
  depth: history.state?.depth ?? DEPTH.street,
});

export function urlOf(tableau: number): URL {
  const url = new URL(location.href);
  url.searchParams.set('tableau', `${tableau}`);
  return url;
}

/**
 * Keeps the browser's history in step with the walk: one entry for each street, room and game. A visitor who walks out
 * of a room leaves its entry in place, since going back is slow and would race with his next move. Back steps over it.
 */
export class Trail {
  private entry: Stop;
  /** Back or Forward chose the entry, and he has yet to get there. */
  private recalled = false;
  private readonly visitor: Trailblazer;

  constructor(visitor: Trailblazer, signal: AbortSignal) {
    this.visitor = visitor;
    const { tableau } = visitor.whereabouts();
    if (tableau && tableau !== currentEntry().tableau) history.replaceState(null, '', urlOf(tableau));
    this.entry = currentEntry();
    addEventListener('popstate', () => this.retrace(), { signal });
  }

  /** Call it after each move. */
  follow(): void {
    const { entry, recalled } = this;
    const { tableau = entry.tableau, depth, bound } = this.visitor.whereabouts();
    if (bound === entry.tableau) return;
    const moved = tableau !== entry.tableau;
    // A street that he could not go back to loses its entry, or Back would never get past it.
    const spare = recalled || entry.depth > DEPTH.street;
    this.recalled = false;
    if (moved) history[spare ? 'replaceState' : 'pushState'](null, '', urlOf(tableau));
    for (let level = currentEntry().depth + 1; level <= depth; level++) history.pushState({ depth: level }, '');
    this.entry = currentEntry();
  }

  private retrace(): void {
    const [from, to] = [this.entry, currentEntry()];
    const { tableau = to.tableau, depth, bound } = this.visitor.whereabouts();
    const onHisWay = bound === to.tableau && bound !== tableau;
    this.entry = to;
    this.recalled = to.tableau !== tableau;
    if (!onHisWay && (this.recalled || to.depth < depth)) this.visitor.returnTo(to);
    else if (to.tableau === from.tableau && to.depth !== from.depth) history.go(Math.sign(to.depth - from.depth));
  }
}
