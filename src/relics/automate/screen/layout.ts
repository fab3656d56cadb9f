import type { Box } from '../../drawing/glass.ts';

export const NICHE = { x: 110, top: 20, floor: 436, halfWidth: 88 };
export const CRANK = { x: 186, y: 250, radius: 15 };
export const BARREL = { x: 110, y: 518, radius: 66 };

export const FIELD: Box = { x: 445, y: 311, width: 446, height: 420 };
export const TITLE: Box = { x: FIELD.x, y: 33, width: 410, height: 42 };
export const LADDER = { x: FIELD.x, y: 79, halfWidth: 190, pitch: 52 };
export const WINDOW: Box = { x: FIELD.x, y: 270, width: 420, height: 300 };
export const PIN_RAIL = 452;
export const LEGEND = 499;
export const DIAL = { x: FIELD.x, y: FIELD.y, hub: 44, radius: 196 };

export const SCORE: Box = { x: 733, y: 52, width: 108, height: 70 };
export const TABLE: Box = { x: 733, y: 343, width: 108, height: 484 };

export const NOTE: Box = { x: 287, y: 559, width: 128, height: 52 };
export const TURN_KEY: Box = { x: FIELD.x, y: 559, width: 172, height: 56 };
export const BUY_KEY: Box = { x: 603, y: 559, width: 128, height: 52 };

export const around = (x: number, y: number, radius: number): Box => ({ x, y, width: 2 * radius, height: 2 * radius });

export const grown = (box: Box, by: number): Box => ({
  ...box,
  width: box.width + 2 * by,
  height: box.height + 2 * by,
});
