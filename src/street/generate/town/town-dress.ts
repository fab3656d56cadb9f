import type { Parcelling } from '../../../layout/town/cut-lots.ts';
import type { PropEntry } from '../../street-file.ts';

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
  horizon: Ring[];
}
