import { monumentsOf } from '../../app/ui/map/monuments.ts';
import { PlanPicture } from '../../app/ui/map/plan-picture.ts';
import type { Vec2 } from '../../core/math.ts';
import { Random } from '../../core/random.ts';
import type { Polygon } from '../../layout/polygon.ts';
import { cutLots } from '../../layout/town/cut-lots.ts';
import type { TownLayout } from '../../layout/town/town-layout.ts';
import type { StreetFile } from '../../street/street-file.ts';
import type { TownSite } from '../../street/town/site.ts';
import { MANIFESTS } from '../../tableaux/every-era.ts';
import { siteOf } from '../draft/definitions.ts';

/** A plan as the view from above shows it. */
export interface Preview {
  file: StreetFile;
  layout: TownLayout;
  picture: PlanPicture;
  gates: Vec2[];
}

/** A file's houses or, if it leaves them out, nearly the lots that it will get: gates and gardens are not allowed for. */
export function lotsOf(file: StreetFile, { layout, houses }: TownSite): Polygon[] {
  const { era, seed = 0, plan, fill } = file;
  const given = houses.map(({ outline }) => outline);
  if (typeof plan === 'object' && plan.lots && !fill) return given;
  const random = new Random(`${era} ${seed}`).fork('lots').fork('cut');
  const cut = cutLots(
    layout,
    MANIFESTS[era].recipe.dress.parcelling,
    [...given, ...monumentsOf(era, file.landmarks)],
    random,
  );
  return [...given, ...cut.map(({ outline }) => outline)];
}

export function previewOf(file: StreetFile): Preview | undefined {
  const site = siteOf(file);
  if (!site) return undefined;
  const { layout } = site;
  const gates = (file.gates ?? []).map(({ prop: { x = 0, z = 0 } }): Vec2 => [x, z]);
  return {
    file,
    layout,
    gates,
    picture: new PlanPicture(layout.open.patches, lotsOf(file, site), monumentsOf(file.era, file.landmarks)),
  };
}
