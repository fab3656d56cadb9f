import type { Doors, VisitParts } from '../visit/doors.ts';
import { DEPTH, type Trail } from './trail.ts';

/** On the site's own page, makes Back leave a game, then a room, then go to the year before. */
export function followHistory({ ui, walk, journey }: VisitParts, doors: Doors): Trail | undefined {
  const tableau = (): number | undefined => (journey.store.own ? undefined : journey.tableau);
  const depth = (): number =>
    walk.mode === 'relic' ? DEPTH.game : doors.inward || journey.crossing.bound ? DEPTH.room : DEPTH.street;
  return ui.page?.keepTrail(
    {
      whereabouts: () => ({ tableau: tableau(), depth: depth(), bound: journey.crossing.bound?.tableau }),
      returnTo(stop) {
        if (stop.tableau !== (tableau() ?? stop.tableau)) return journey.travel(stop.tableau);
        ui.wait.turnBack();
        doors.visit?.stopPlaying();
        if (stop.depth === DEPTH.street) doors.leave();
      },
    },
    ui.signal,
  );
}
