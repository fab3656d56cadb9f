import { Group, type Mesh, type Object3D } from 'three';
import type { Steps } from '../../core/steps.ts';
import { Store } from '../../visual/detail/store/store.ts';
import { Company } from '../../visual/folk/company.ts';
import type { Player } from '../../visual/folk/player.ts';
import type { Theme } from '../../visual/theme.ts';
import type { StreetDefinition } from '../compose-street.ts';
import { dressForDrawing } from '../draw-order.ts';
import { LIMITS } from '../file/limits.ts';
import { StreetError } from '../file/street-error.ts';
import { KIT_PROPS } from '../prop-kinds.ts';
import { readDefinition } from '../stages.ts';
import type { Street, StreetOptions } from '../street.ts';
import { raiseFixtures } from './fixtures.ts';
import { Neighbourhood } from './neighbourhood.ts';
import { TileRaiser, type Town } from './raise-tile.ts';
import { runTown } from './run-town.ts';
import { townSiteOf } from './site.ts';
import { Surroundings } from './surroundings.ts';
import { Tiles } from './tiles.ts';
import { TownLife } from './town-life.ts';

/** Room for the patterns that the first frame does not show. With any more, all are uploaded again. */
const SPARE_PATTERNS = 14;

function checkEntries({ layout, houses, plan: { spawn }, lineOf }: Town): void {
  const refuse = (path: string, message: string): never => {
    throw new StreetError([{ path, line: lineOf?.(path), message }]);
  };
  const extra = houses.filter(({ entry }) => entry.relic)[LIMITS.relics];
  if (extra) refuse(extra.path, `a street has at most ${LIMITS.relics} houses with a "relic".`);
  if (!layout.open.patchAt(spawn.x, spawn.z))
    refuse('spawn', `expected a point on a way or in a square; got x ${spawn.x}, z ${spawn.z}.`);
}

/** `composeInSteps`, for a file that has a plan. It builds what the first frame needs, and the rest as it is wanted. */
export function* composeTown(
  scene: Object3D,
  theme: Theme,
  definition: StreetDefinition,
  options: StreetOptions,
): Steps<Street> {
  const { props, styles, lineOf, sound, centre } = definition;
  const { file: plan, mats, random, backdrop } = readDefinition(theme, definition, options);
  if (centre) throw new RangeError('street: a plan takes no "centre". Move its group.');
  const site = townSiteOf({ ...plan, plan: plan.plan ?? {} }, lineOf);
  const town: Town = { ...site, plan, mats, random, lineOf, repertoire: { props: { ...KIT_PROPS, ...props }, styles } };
  checkEntries(town);
  yield;
  const { layout } = town;
  const [tiles, raiser, group] = [new Tiles(site, plan), new TileRaiser(town), new Group()];
  group.name = plan.name;
  mats.shading.setTerrain(layout.terrain);
  mats.folded.patterns.spareLayers = SPARE_PATTERNS;
  yield;

  const surroundings = new Surroundings(layout);
  const { heightAt } = surroundings;
  const cast = { players: [] as readonly Player[], ground: heightAt, shading: mats.shading, centre: 0 };
  const [company, walls] = [new Company(cast), [] as Mesh[]];
  const dress = (mesh: Mesh): void => void walls.push(...dressForDrawing([mesh]));
  const store = new Store({ group, mats, guest: company, distanceToWay: layout.distanceToWay, dress });
  const fixtures = yield* raiseFixtures(town, raiser.maker, store, backdrop);
  const neighbourhood = new Neighbourhood({ town, tiles, raiser, store, fixtures: fixtures.goods });
  yield* neighbourhood.begin([plan.spawn.x, plan.spawn.z]);
  surroundings.gather(neighbourhood.shown);
  yield;

  const people = new TownLife(town, fixtures, surroundings.whole, { group, heightAt });
  cast.players = people.life.players;
  people.onCast = () => company.recast();
  people.life.afterStep = (dt) => {
    company.advance(dt);
    fixtures.carried.follow();
  };
  group.add(mats.shading.frame.add(company));
  scene.add(group);
  return runTown({ ...town, group, sound, walls, store, fixtures, neighbourhood, surroundings, people, company });
}
