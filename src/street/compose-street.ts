import type { Object3D } from 'three';
import { finish, type Steps } from '../core/steps.ts';
import { eraTheme } from '../tableaux/themes.ts';
import type { Styles } from '../visual/facade/raise-building.ts';
import type { Theme } from '../visual/theme.ts';
import type { Ambience } from './ambience.ts';
import type { LineFinder } from './file/street-error.ts';
import { KIT_PROPS, type PropKinds } from './prop-kinds.ts';
import { runStreet } from './run-street.ts';
import { bringToLife, mergeScenery, planStreet, raisePieces, surveyPieces } from './stages.ts';
import type { Street, StreetOptions } from './street.ts';
import type { StreetFile, WholeStreet } from './street-file.ts';

/** What `composeStreet` builds: a street file, and the props and styles that it may name. */
export interface StreetDefinition {
  file: WholeStreet;
  /** Where its centre lies along z. */
  centre?: number;
  /** The props that only this street needs. */
  props?: PropKinds;
  /** The styles of its houses. */
  styles: Styles;
  /** What the walk plays in it. */
  sound?: Ambience;
  /** For a street read from text, so that a mistake found while building has its line too. */
  lineOf?: LineFinder;
  /** For a street read from a file: the name that the walk keeps its Relics' scores under. */
  id?: string;
  /** What builds a file that has a plan. `loadStreet` brings it, so that the seven streets need not load it. */
  composeTown?: (scene: Object3D, theme: Theme, definition: StreetDefinition, options: StreetOptions) => Steps<Street>;
}

/** The theme of a street's era, with the changes that its file asks for. */
export const themeOf = ({ era, theme }: Pick<StreetFile, 'era' | 'theme'>): Theme => eraTheme(era, theme);

/** Builds a street from its data and adds it to a scene. */
export const composeStreet = (...parameters: Parameters<typeof composeInSteps>): Street =>
  finish(composeInSteps(...parameters));

/** Every street goes through here. */
export function* composeInSteps(
  scene: Object3D,
  theme: Theme,
  definition: StreetDefinition,
  options: StreetOptions = {},
): Steps<Street> {
  const { props, styles, lineOf, composeTown } = definition;
  if (definition.file?.plan) {
    if (!composeTown) throw new RangeError('street: a file that has a "plan" must come from loadStreet.');
    return yield* composeTown(scene, theme, definition, options);
  }
  const planned = planStreet(theme, definition, options);
  const raised = yield* raisePieces(planned, { props: { ...KIT_PROPS, ...props }, styles }, lineOf);
  const surveyed = yield* surveyPieces(raised);
  const peopled = yield* bringToLife(surveyed);
  const merged = yield* mergeScenery(peopled);
  scene.add(merged.group);
  return runStreet(merged);
}
