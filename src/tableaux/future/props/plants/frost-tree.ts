import { add, spread, TURN } from '../../../../core/math.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { drawBranching, type Habit } from '../../../../visual/decor/plants/branching.ts';
import { emit, solidPost, steadyLight } from '../../../../visual/geometry/declare.ts';
import { card } from '../../../../visual/geometry/faces.ts';

/** On the trunk, on each limb and on each branch. */
const BULBS = [0, 7, 1];

const FROSTED: Habit = {
  ranks: [
    { sides: 8, joints: 6, shoots: 11, bare: 0.55, opening: 0.9 },
    { sides: 5, joints: 5, shoots: 8, bare: 0.3, opening: 0.8 },
    { sides: 3, joints: 2, shoots: 12, bare: 0.15, opening: 0.8 },
  ],
  paintWood: (b, rank) => void b.paint('birchBark', 'driftwood', rank ? 0.3 : 0.7),
  drawSpray(b, exposure) {
    const size = b.random.range(0.62, 1.05);
    // Only the sky lights the heart of the crown.
    b.paint('rime', exposure > 0.7 ? 'snow' : exposure > 0.38 ? 'moon' : 'glacier', b.random.range(0.9, 1.3)).sway =
      0.008;
    b.at({ y: size / 2, yaw: b.random.range(0, TURN) }, () => card(b, size, size));
  },
  adorn(b, rank, at) {
    // So small and so bright, a halo needs no bulb in it.
    for (const along of spread(BULBS[rank], 0.2, 1.1))
      emit(b, 'halo', add(at(along), [b.random.jitter(0.15), 0, b.random.jitter(0.15)]), 0.11, 'lantern', 55);
  },
};

/** A broad birch, white with hoar frost and hung with small lights. */
export const makeFrostTree = defineProp('frostTree', { height: length(9, 4, 16) }, (b, { height }) => {
  b.at({ y: -0.1 }, () => drawBranching(b, FROSTED, height * 0.64, height * 0.021));
  steadyLight(b, [0.6, height * 0.45, -1], 'lantern', height * 0.6);
  solidPost(b, height * 0.035, height * 0.4);
});
