import { face } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { wall } from '../../geometry/wall.ts';
import { FOOTING, openingsOf, type Plan } from '../plan.ts';
import { type Footprint, levelsOf } from './footprint.ts';

/** Under the lowest corner. */
const FOUNDATION = 0.5;
/** How far the masonry stands out from the wall that it carries, and the height of the weathering between them. */
const [PROUD, CHAMFER] = [0.05, 0.08];

/** The bottom of the masonry, from the ground floor. */
export const footOf = ({ level }: Plan, footprint: Footprint): number =>
  Math.min(...levelsOf(footprint), level) - level - FOUNDATION;

/** The masonry that carries a level floor on sloping ground. */
export function underpin(b: MeshBuilder, { house, faces }: Plan, foot: number): void {
  const top = CHAMFER - FOOTING;
  b.paint('stone', house.base ? house.baseColor : 'granite', 0.85);
  for (const each of faces) {
    const { storey, frame, width, corners, cells } = each;
    if (storey.index > 0) return;
    if (cells[0]?.kind === 'passage') {
      const openings = openingsOf(each).map((mouth) => ({ ...mouth, y: foot, height: -FOOTING - foot, rise: 0 }));
      b.at(frame, () => wall(b, { width, bottom: foot, top: -FOOTING, openings }));
      continue;
    }
    const proud = house.passage ? 0 : PROUD;
    const [left, right] = [-width / 2 - proud * corners[0].mitre, width / 2 + proud * corners[1].mitre];
    b.at(frame, () => {
      const shoulder = proud ? top : -FOOTING;
      face(b, [
        [left, foot, proud],
        [right, foot, proud],
        [right, shoulder, proud],
        [left, shoulder, proud],
      ]);
      if (proud)
        face(b, [
          [left, top, proud],
          [right, top, proud],
          [width / 2, top + CHAMFER, 0],
          [-width / 2, top + CHAMFER, 0],
        ]);
    });
  }
}
