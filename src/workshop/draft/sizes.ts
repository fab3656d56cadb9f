import { Box3, Vector3 } from 'three';
import { remember } from '../../core/remember.ts';
import { Surveyor } from '../../tableaux/check/survey.ts';
import { themeOf } from '../../tableaux/compose-street.ts';
import { frontOf, lotOf } from '../../tableaux/generate/placing.ts';
import type { PropEntry, StreetFile } from '../../tableaux/street-file.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import type { Entry } from './entries.ts';

/** A house's front up to its eaves, as a box with no thickness. */
export function facadeOf(house: Entry): Box3 {
  const { minZ, maxZ } = lotOf(house);
  const x = frontOf(house);
  return new Box3(new Vector3(x, 0, minZ), new Vector3(x, house.height ?? BUILDING_DEFAULTS.height, maxZ));
}

/** The room that entries take up. Each is built once to be measured, which also proves that it can be. */
export class Sizes {
  private readonly boxes = new Map<string, Box3>();
  private street: { key: string; surveyor: Surveyor } | undefined;

  boxOf(file: StreetFile, entry: Entry): Box3 {
    const key = JSON.stringify([file.era, file.seed]);
    if (this.street?.key !== key) {
      this.street?.surveyor.dispose();
      this.street = { key, surveyor: new Surveyor(themeOf(file), file) };
      this.boxes.clear();
    }
    const { surveyor } = this.street;
    const measure = (): Box3 => (entry.kind ? surveyor.prop(entry as PropEntry) : surveyor.house(entry)).box;
    return remember(this.boxes, JSON.stringify(entry), measure).clone();
  }
}
