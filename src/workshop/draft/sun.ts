import { MathUtils, Spherical, Vector3 } from 'three';
import { centimetres } from '../../core/math.ts';
import { themeOf } from '../../street/compose-street.ts';
import type { StreetFile } from '../../street/street-file.ts';
import { THEMES } from '../../tableaux/themes.ts';
import type { Theme } from '../../visual/theme.ts';
import { withOption } from './options.ts';

/** In degrees. A bearing of 0 is straight up the street, and 90 is to the right of whoever walks up it. */
export interface Sun {
  bearing: number;
  elevation: number;
}

const DISTANCE = 48;

export function sunOf({ light }: Theme): Sun {
  const { theta, phi } = new Spherical().setFromVector3(new Vector3(...light.keyPosition));
  return { bearing: Math.round(MathUtils.radToDeg(-theta)), elevation: Math.round(90 - MathUtils.radToDeg(phi)) };
}

function directionOf({ bearing, elevation }: Sun): number[] {
  return new Vector3()
    .setFromSphericalCoords(DISTANCE, MathUtils.degToRad(90 - elevation), MathUtils.degToRad(-bearing))
    .toArray()
    .map(centimetres);
}

/** The angles in which a draft's sun differs from its era's. */
export function ownSunOf(draft: StreetFile): Partial<Sun> {
  const usual = sunOf(THEMES[draft.era]);
  const angles = Object.entries(sunOf(themeOf(draft)));
  return Object.fromEntries(angles.filter(([key, angle]) => angle !== usual[key as keyof Sun]));
}

/** Sets one angle, or gives it back to the era, and leaves the other as it is. */
export function withSunAngle(draft: StreetFile, key: keyof Sun, angle: number | undefined): StreetFile {
  const own = withOption(ownSunOf(draft), key, angle);
  return withSun(draft, Object.keys(own).length > 0 ? { ...sunOf(THEMES[draft.era]), ...own } : undefined);
}

/** Puts the light and its disc in one place, for the whole length of the street. Without a sun, they are the era's. */
export function withSun(draft: StreetFile, sun: Sun | undefined): StreetFile {
  const direction = sun && directionOf(sun);
  const unlessEmpty = (record: object): object | undefined => (Object.keys(record).length > 0 ? record : undefined);
  let theme = (draft.theme ?? {}) as Record<string, object>;
  for (const [part, key] of Object.entries({ light: 'keyPosition', sky: 'discDirection', later: 'discDirection' }))
    theme = withOption(theme, part, unlessEmpty(withOption(theme[part] ?? {}, key, direction)));
  return withOption(draft, 'theme', unlessEmpty(theme));
}
