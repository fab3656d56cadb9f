import type { Random } from '../../../../core/random.ts';
import type { Mark } from '../marks.ts';
import { chart } from './chart.ts';
import { foundry } from './foundry.ts';
import { grid } from './grid.ts';
import { manuscript } from './manuscript.ts';
import { parterre } from './parterre.ts';
import { poster } from './poster.ts';
import { snowGarden } from './snow-garden.ts';

/** The backdrops, 800 by 600. Each keeps its floor quiet, so that what moves on it can be read. */
export const SCENES = { manuscript, chart, parterre, foundry, poster, grid, snowGarden } satisfies Record<
  string,
  (random: Random) => Mark
>;
