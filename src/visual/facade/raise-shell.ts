import type { Vec2 } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { face as flat } from '../geometry/faces.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { wall } from '../geometry/wall.ts';
import { fittingsOf, paintFace, windowStream } from './dress.ts';
import { drawSoffit } from './elements/framing.ts';
import { sketchTurret } from './elements/turret.ts';
import { drawGlass } from './elements/windows.ts';
import { raiseTurret } from './footprint/corner-turret.ts';
import { linePassage } from './footprint/passage.ts';
import { declareMass } from './footprint/solids.ts';
import { footOf, underpin } from './footprint/underpinning.ts';
import type { BuildingOptions } from './options.ts';
import { atOpenings, FASCIA, type Face, FOOTING, openingsOf } from './plan.ts';
import { raiseChimneys, sketchChimney } from './roofs/chimney.ts';
import { fitRoof } from './roofs/fitted.ts';
import { design, type Styles } from './settle.ts';
import type { FacadeStyle } from './style.ts';
import { TRADES } from './trades.ts';

/** How far what is laid on a wall stands out from it: enough for the depth buffer, some hundreds of metres away. */
const PROUD = { trim: 0.04, glass: 0.08 };

function panel(b: MeshBuilder, [left, right]: Vec2, [bottom, top]: Vec2, z: number): void {
  flat(b, [
    [left, bottom, z],
    [right, bottom, z],
    [right, top, z],
    [left, top, z],
  ]);
}

/** What gives a front its tone from afar: the timbers of its frame, or the fascia of its shop. */
function sketchTrim(b: MeshBuilder, style: FacadeStyle, { house, storey, width, cells }: Face): void {
  const { index, height } = storey;
  const across: Vec2 = [-width / 2, width / 2];
  if (index === 0 && house.shop && style.shopSill !== undefined)
    panel(b.paint('enamel', house.shutterColor), across, [height - FASCIA, height], PROUD.trim);
  if (index === 0 || !house.timber || style.frontBays) return;
  b.paint('wood', house.timberColor);
  panel(b, across, [0, 0.3], PROUD.trim);
  panel(b, across, [height - 0.2, height], PROUD.trim);
  for (const x of [0.1 - width / 2, ...cells.map((cell) => Math.min(cell.x + cell.width / 2, width / 2 - 0.1))])
    panel(b, [x - 0.12, x + 0.12], [0.3, height - 0.2], PROUD.trim);
}

function sketchOpenings(b: MeshBuilder, style: FacadeStyle, face: Face, random: Random): void {
  const { house } = face;
  const { home } = fittingsOf(style);
  atOpenings(b, face, (opening, { kind }) => {
    const { width, height, rise } = opening;
    const pane = { ...opening, height: height - rise * 0.25, rise: 0, reveal: -PROUD.glass };
    b.random = random.fork(windowStream(face, opening));
    if (kind === 'door')
      panel(b.paint('wood', house.shutterColor), [-width / 2, width / 2], [0, pane.height], PROUD.glass);
    if (kind === 'shop')
      drawGlass(b, pane, { lit: true, room: TRADES[house.trade ?? 'grocer'].room, panes: 'plate', brightness: 0.5 });
    const glazing = kind === 'window' && home(b, house);
    if (glazing) drawGlass(b, pane, glazing);
  });
}

function sketchFace(b: MeshBuilder, style: FacadeStyle, face: Face, random: Random): void {
  const { house, storey, width, cells } = face;
  const bottom = storey.index ? 0 : -FOOTING;
  paintFace(b, style, face);
  if (cells[0]?.kind === 'passage') wall(b, { width, bottom, top: storey.height, openings: openingsOf(face) });
  else panel(b, [-width / 2, width / 2], [bottom, storey.height], 0);
  if (face.jetty) drawSoffit(b, face, house.timberColor);
  if (face.onWay) sketchTrim(b, style, face);
  if (face.onWay || (face.name !== 'back' && house.flank !== 'none')) sketchOpenings(b, style, face, random);
}

/**
 * Draws a house as it is seen from 50 m and more, into a builder that is in the street's frame. It declares its masses
 * and nothing else. Throws as building it would.
 */
export function raiseShell(b: MeshBuilder, options: BuildingOptions, styles: Styles): void {
  const { plan, style, random, pose } = design(options, styles);
  const { footprint, passage } = plan.house;
  const callers = b.random;
  b.at(pose, () => {
    for (const face of plan.faces) b.at(face.frame, () => sketchFace(b, style, face, random));
    b.random = random.fork('roof');
    const roofHeightAt = fitRoof(b, plan, style, 'sketch');
    b.random = random.fork('chimneys');
    raiseChimneys(b, plan, roofHeightAt, sketchChimney);
    raiseTurret(b, plan, style, sketchTurret);
    if (footprint) underpin(b, plan, footOf(plan, footprint));
    if (footprint && passage) linePassage(b, plan, style, footprint, footOf(plan, footprint));
    declareMass(b, plan);
  });
  b.random = callers;
}
