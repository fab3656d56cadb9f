import type { Object3D } from 'three';
import { classical } from '../../visual/facade/styles/classical.ts';
import type { Theme } from '../../visual/theme.ts';
import { composeStreet } from '../compose-street.ts';
import { LATER_PROPS } from '../later-props.ts';
import type { Manifest } from '../manifest.ts';
import { byKind } from '../prop-kinds.ts';
import type { Street, StreetOptions } from '../street.ts';
import { makeBarrow } from './barrow.ts';
import { makeBasin } from './basin.ts';
import { makeBower } from './bower.ts';
import { makeCoach, makeSedanChair } from './carriages.ts';
import { makeCauseway, makeSunPaving } from './causeway.ts';
import { makeCherryTree } from './cherry-tree.ts';
import { RUE_DU_ROI_SOLEIL } from './data.ts';
import { makeGarland, makeStandard } from './festivities.ts';
import { makeGrille } from './grille.ts';
import { makeKnotGarden } from './knot-garden.ts';
import { makeLimeTree } from './lime-tree.ts';
import { makeCanal, makePalace } from './park.ts';
import { makeParterre } from './parterre.ts';
import { makeClockPavilion } from './pavilion.ts';
import { makePeacock } from './peacock.ts';
import { makePool } from './pool.ts';
import { RECIPE } from './recipe.ts';
import { makeIronScreen } from './screen.ts';
import { SOUND } from './sound.ts';
import { THEME } from './theme.ts';
import { makeTurret } from './turret.ts';
import { WORDS } from './words.ts';

export const ERA: Manifest = {
  theme: THEME,
  recipe: RECIPE,
  sound: SOUND,
  words: WORDS,
  file: RUE_DU_ROI_SOLEIL,
  centre: 80,
  styles: { classical },
  props: byKind([
    ...LATER_PROPS,
    makeBarrow,
    makeBasin,
    makeBower,
    makeCanal,
    makeCauseway,
    makeCherryTree,
    makeClockPavilion,
    makeCoach,
    makeGarland,
    makeGrille,
    makeIronScreen,
    makeKnotGarden,
    makeLimeTree,
    makePalace,
    makeParterre,
    makePeacock,
    makePool,
    makeSedanChair,
    makeStandard,
    makeSunPaving,
    makeTurret,
  ]),
};

/** Tableau III: the Rue du Roi-Soleil, on a clear morning of 1680, from z 60 to 100. */
export const createStreet3 = (scene: Object3D, theme: Theme = THEME, options?: StreetOptions): Street =>
  composeStreet(scene, theme, ERA, options);
