import { Vector3 } from 'three';
import { finish } from '../../core/steps.ts';
import { collectAnchors } from '../geometry/anchors.ts';
import type { VisualMaterials } from '../materials/visual-materials.ts';
import type { BuildingOptions } from './options.ts';
import { type Building, raiseBuilding } from './raise-building.ts';
import { ALL_STYLES } from './styles/all-styles.ts';

/**
 * Builds a whole house. Throws an error that names the option if one is unknown, out of range, or does not fit.
 *
 * @example scene.add(buildBuilding(mats, { side: 'east', z: 4, height: 9, stories: 3, shop: true }).group)
 */
export function buildBuilding(mats: VisualMaterials, options: BuildingOptions = {}): Building {
  const building = finish(raiseBuilding(mats, options, ALL_STYLES));
  const smoke = collectAnchors(building.group).emitters.filter(({ kind }) => kind === 'smoke');
  return { ...building, smokePositions: smoke.map(({ position }) => new Vector3(...position)) };
}
