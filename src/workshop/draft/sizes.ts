import { Box3, Vector3 } from 'three';
import { lotOf } from '../../tableaux/check/faults.ts';
import { Surveyor } from '../../tableaux/check/survey.ts';
import { themeOf } from '../../tableaux/compose-street.ts';
import type { PropEntry, StreetFile } from '../../tableaux/street-file.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import type { Entry } from './entries.ts';

/** A house's front up to its eaves, as a box with no thickness. */
export function frontOf(house: Entry): Box3 {
  const { minX, maxX, minZ, maxZ } = lotOf(house);
  const x = house.side === 'east' ? minX : maxX;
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
    const written = JSON.stringify(entry);
    const box = this.boxes.get(written) ?? (entry.kind ? surveyor.prop(entry as PropEntry) : surveyor.house(entry)).box;
    this.boxes.set(written, box);
    return box.clone();
  }
}
