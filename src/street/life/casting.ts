import { Color } from 'three';
import type { Random } from '../../core/random.ts';
import { bodyOf, type Dress, isChild, isOld, usualHeight } from '../../visual/folk/dress.ts';
import { colorOf, type Tint } from '../../visual/palette.ts';
import { PERSON_RADIUS } from './passer.ts';

const SKINS: Tint[] = [0xd9a888, 0xd2a07e, 0xdcb094, 0xc8946e, 0xd2a07e, 0xb98560, 0xa06c48];
const HAIRS: Tint[] = ['hair', 'hair', 'wood', 'darkOak', 0x4a3420, 0x16110e, 0x5c3218, 0x7a6038];
/** The skirts that keep others further off, and their wearer from a bench. */
const GIRTHS: Partial<Record<Dress['skirt'], number>> = { crinoline: 0.46, court: 0.4 };

export const radiusOf = ({ skirt }: Dress): number => GIRTHS[skirt] ?? PERSON_RADIUS;

export const canSit = (dress: Dress): boolean =>
  !GIRTHS[dress.skirt] && !isChild(bodyOf(dress)) && !dress.cape && (!dress.holds || dress.holds === 'book');

/** No two lengths of cloth come out of the vat alike. */
function redyed(color: Tint, random: Random): number {
  const { h, s, l } = colorOf(color).getHSL({ h: 0, s: 0, l: 0 });
  return new Color().setHSL(h + random.jitter(0.045), s * random.range(0.7, 1), l * random.range(0.65, 1.3)).getHex();
}

/** One more wearer of an outfit. What the outfit leaves to its default is drawn by lot. */
export function castExtra(outfit: Dress, random: Random): { dress: Dress; height: number; pace: number } {
  const body = bodyOf(outfit);
  const hair =
    outfit.hair !== 'hair'
      ? outfit.hair
      : isOld(body)
        ? random.pick(['granite', 'driftwood', 'granite'])
        : random.pick(HAIRS);
  const dress: Dress = {
    ...outfit,
    body,
    hair,
    skin: outfit.skin === 'skin' ? random.pick(SKINS) : outfit.skin,
    top: redyed(outfit.top, random),
  };
  const slow = isOld(body) || GIRTHS[outfit.skirt] !== undefined;
  return {
    dress,
    height: usualHeight(outfit) * random.range(0.95, 1.05),
    pace: random.range(0.85, 1.25) * (slow ? 0.72 : 1),
  };
}
