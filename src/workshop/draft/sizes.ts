import { Box3, Vector3 } from 'three';
import { remember } from '../../core/remember.ts';
import { edgesOf, gap } from '../../layout/polygon.ts';
import { frontOf, lotBounds } from '../../layout/straight.ts';
import { Surveyor } from '../../street/check/survey.ts';
import { themeOf } from '../../street/compose-street.ts';
import { facingOut } from '../../street/generate/town/poses.ts';
import type { PropEntry, StreetFile } from '../../street/street-file.ts';
import type { TownHouse, TownSite } from '../../street/town/site.ts';
import { BUILDING_DEFAULTS } from '../../visual/facade/options.ts';
import { siteOf } from './definitions.ts';
import type { Entry } from './entries.ts';

/** What marks a selection. With `facing`, it is a front that looks toward +x until it is turned to that yaw. */
export type Mark = Box3 & { facing?: number };

/** The same for a house of a town, whose best front may face any way. */
export function frontInTown({ layout }: TownSite, { outline, fronts, entry }: TownHouse): Mark {
  const edge = edgesOf(outline)[fronts[0] ?? 0];
  const { x, z, yaw } = facingOut(edge);
  const [foot, half] = [layout.groundAt(x, z), gap(...edge) / 2];
  const top = foot + (entry.height ?? BUILDING_DEFAULTS.height);
  return Object.assign(new Box3(new Vector3(x, foot, z - half), new Vector3(x, top, z + half)), { facing: yaw });
}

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
    const layout = entry.kind && siteOf(file)?.layout;
    if (!layout) return this.measure(file, entry).clone();
    // The surveyor knows no town, so a prop is measured in the middle of a straight road.
    const { x = 0, z = 0 } = entry;
    const box = this.measure(file, { ...entry, x: 0, z: 0 }).clone();
    return box.translate(new Vector3(x, layout.groundAt(x, z), z));
  }

  /** For a prop that is tried in many places along the street: it is measured at the centre only. */
  roughBoxOf(file: StreetFile, prop: Entry): Box3 {
    return this.boxOf(file, { ...prop, z: 0 }).translate(new Vector3(0, 0, prop.z ?? 0));
  }

  private measure(file: StreetFile, entry: Entry): Box3 {
    const key = JSON.stringify([file.era, file.seed ?? 0, file.width, !file.plan]);
    if (this.street?.key !== key) {
      this.street?.surveyor.dispose();
      this.street = { key, surveyor: new Surveyor(themeOf(file), file.plan ? { seed: file.seed } : file) };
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
