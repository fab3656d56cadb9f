import type { Polygon } from '../../../layout/polygon.ts';
import { groundOf } from '../../../street/generate/town/land.ts';
import { groundKeptFor } from '../../../street/generate/town/landmarks.ts';
import type { PropEntry } from '../../../street/street-file.ts';
import { MANIFESTS } from '../../../tableaux/every-era.ts';
import type { Era } from '../../../tableaux/tableaux.ts';

/** The ground of the landmarks whose size is known without building them: churches, halls, clocks and walls. */
export const monumentsOf = (era: Era, landmarks: readonly PropEntry[] = []): Polygon[] =>
  landmarks.flatMap((prop) => groundKeptFor(prop, MANIFESTS[era].recipe.town) ?? []).map(groundOf);
