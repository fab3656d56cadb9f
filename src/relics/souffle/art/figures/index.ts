import { ARCADE } from './arcade.ts';
import { GARDEN } from './garden.ts';
import { MACHINES } from './machines.ts';
import { MARGINS } from './margins.ts';
import { SEA } from './sea.ts';
import { SKY } from './sky.ts';
import { TOKENS } from './tokens.ts';
import { WINTER } from './winter.ts';

/** Every drawing that a version may name. */
export const FIGURES = { ...MARGINS, ...SEA, ...GARDEN, ...MACHINES, ...SKY, ...ARCADE, ...WINTER, ...TOKENS };
export type FigureName = keyof typeof FIGURES;
