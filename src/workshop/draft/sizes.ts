import { Box3, Vector3 } from 'three';
import { remember } from '../../core/remember.ts';
import { frontOf, lotBounds } from '../../layout/straight.ts';
import { Surveyor } from '../../street/check/survey.ts';
import { themeOf } from '../../street/compose-street.ts';
import type { PropEntry, StreetFile } from '../../street/street-file.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import type { Entry } from './entries.ts';

/** A house's front up to its eaves, as a box with no thickness. */
export function facadeOf(house: Entry): Box3 {
  const { minZ, maxZ } = lotBounds(house);
  const x = frontOf(house);
  return new Box3(new Vector3(x, 0, minZ), new Vector3(x, house.height ?? BUILDING_DEFAULTS.height, maxZ));
}

/** The room that entries take up. Each is built once to be measured, which also proves that it can be. */
export class Sizes {
  private readonly measures = new Map<string, Box3>();
  private street: { key: string; surveyor: Surveyor } | undefined;

  boxOf(file: StreetFile, entry: Entry): Box3 {
    return this.measure(file, entry).clone();
  }

  /** For a prop that is tried in many places along the street: it is measured at the centre only. */
  roughBoxOf(file: StreetFile, prop: Entry): Box3 {
    return this.boxOf(file, { ...prop, z: 0 }).translate(new Vector3(0, 0, prop.z ?? 0));
  }

  private measure(file: StreetFile, entry: Entry): Box3 {
    const key = JSON.stringify([file.era, file.seed ?? 0, file.width]);
    if (this.street?.key !== key) {
      this.street?.surveyor.dispose();
      this.street = { key, surveyor: new Surveyor(themeOf(file), file) };
      this.measures.clear();
    }
    const { surveyor } = this.street;
    return remember(
      this.measures,
      JSON.stringify(entry),
      () => (entry.kind ? surveyor.prop(entry as PropEntry) : surveyor.house(entry)).box,
    );
  }
}
