import type { Parcelling } from '../../../layout/town/cut-lots.ts';
import type { NameManner } from '../../../visual/decor/furniture/street-name.ts';
import type { GroundEntry, PropEntry } from '../../street-file.ts';

/** Props that stand all round a town, facing it. */
export interface Ring {
  /** From the backs of the outermost houses. */
  distance: number;
  /** One is chosen for each place. One with a `length` is stretched toward its neighbours, up to that length. */
  props: PropEntry[];
  /** How many places there are. */
  count: number;
}

/** What an era's towns need that its own street does not show. */
export interface TownDress {
  parcelling: Parcelling;
  /** Changes to the ground of its own street. */
  ground?: GroundEntry;
  horizon: Ring[];
  /** How the names of its ways are shown. */
  names: NameManner;
  /** What lights a dark place, with its back to a wall. */
  lamp: PropEntry;
  /** What grows in its gardens, each with about its `height`. */
  trees: PropEntry[];
  /** The kinds of its furniture that belong only beside a track, or only on the corner of a way. */
  only?: Record<string, 'rails' | 'corner'>;
  traffic: {
    /** The least width of a way that has any. */
    narrowest: number;
    /** How far each lane is from the middle, and the radius of the turn at each end. Without it, vehicles shuttle. */
    round?: { lane: number; radius: number };
    /** Its vehicles keep to ways with `rails`. A tramway is laid down every main way that is drafted. */
    rails?: 'railway' | 'tramway';
  };
}
