import type { Typeface } from '../visual/textures/drawn-texture.ts';
import { FONTS, loadFont } from '../visual/textures/fonts.ts';

/** Fetches a face, and gives it to the styles under `root` as `font: var(--lettering)`. */
export function setLettering(root: HTMLElement, face: Typeface): void {
  const [weight, family, standIns] = FONTS[face];
  loadFont(face);
  root.style.setProperty('--lettering', `${weight} 1em / 1.1 "${family}", ${standIns}`);
}
