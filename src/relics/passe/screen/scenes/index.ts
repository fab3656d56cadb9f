import type { Passe } from '../../schema.ts';
import { arcade } from './arcade.ts';
import { foundry } from './foundry.ts';
import { garden } from './garden.ts';
import { lists } from './lists.ts';
import { loggia } from './loggia.ts';
import { orbit } from './orbit.ts';
import { rooftops } from './rooftops.ts';
import type { Scene } from './scene.ts';

export const SCENERY: Record<Passe['scene'], Scene> = { lists, loggia, garden, foundry, rooftops, arcade, orbit };
