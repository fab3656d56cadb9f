import { finish, type Steps } from '../../core/steps.ts';
import { ALL_PROPS, MANIFESTS } from '../../tableaux/every-era.ts';
import { ALL_STYLES } from '../../visual/facade/styles/all-styles.ts';
import type { StreetDefinition } from '../compose-street.ts';
import { completeStreet } from '../generate/complete-street.ts';
import { completeTown } from '../generate/town/complete-town.ts';
import { composeTown } from '../town/compose-town.ts';
import { readWithLines, type StreetSource } from './read-street.ts';
import { streetId } from './street-id.ts';

/**
 * Reads a street file and generates what it leaves out, for `composeStreet`. The result's `file` is whole and plain
 * JSON: loading it again gives the same street.
 *
 * @example
 * const definition = loadStreet({ era: 'renaissance', seed: 7 });
 * const street = composeStreet(scene, themeOf(definition.file), definition);
 */
export const loadStreet = (source: StreetSource): StreetDefinition => finish(loadInSteps(source));

export function* loadInSteps(source: StreetSource): Steps<StreetDefinition> {
  const { file, lineOf } = readWithLines(source);
  const { plan } = file;
  return {
    file: yield* plan ? completeTown({ ...file, plan }, lineOf) : completeStreet(file, lineOf),
    props: ALL_PROPS,
    styles: ALL_STYLES,
    sound: MANIFESTS[file.era].sound,
    lineOf,
    id: streetId(file),
    composeTown,
  };
}
