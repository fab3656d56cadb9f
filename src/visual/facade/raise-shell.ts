import type { Vec2 } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { moulding } from '../geometry/moulding.ts';
import { wall } from '../geometry/wall.ts';
import { fittingsOf, paintFace, windowStream } from './dress.ts';
import { drawSoffit } from './elements/framing.ts';
import { CORNICE_REACH } from './elements/ornaments.ts';
import { across, LAID, panel } from './elements/sketches.ts';
import { sketchTurret } from './elements/turret.ts';
import { drawGlass, oldHome } from './elements/windows.ts';
import { raiseTurret } from './footprint/corner-turret.ts';
import { linePassage } from './footprint/passage.ts';
import { declareMass } from './footprint/solids.ts';
import { footOf, underpin } from './footprint/underpinning.ts';
import type { BuildingOptions } from './options.ts';
import { atOpenings, type Face, FOOTING, hasOpenings, mitresOf, openingsOf } from './plan.ts';
import { raiseChimneys, sketchChimney } from './roofs/chimney.ts';
import { fitRoof } from './roofs/fitted.ts';
import { design, type Styles } from './settle.ts';
import type { FacadeStyle } from './style.ts';
import { TRADES } from './trades.ts';

/** What gives a front its tone from afar. */
function sketchTrim(b: MeshBuilder, style: FacadeStyle, face: Face): void {
  const { house, storey, width } = face;
  const { index, height } = storey;
  if (index === house.stories - 1 && house.cornice) {
    const cornice: Vec2[] = [
      [0, height - CORNICE_REACH],
      [CORNICE_REACH, height],
      [0, height],
    ];
    moulding(b.paint('trim', house.trimColor), cornice, -width / 2, width / 2, mitresOf(face));
  }
  if (face.name === 'front') style.sketchFront?.(b, face);
}

function sketchOpenings(b: MeshBuilder, style: FacadeStyle, face: Face, random: Random): void {
  const { house } = face;
  const home = face.name === 'back' ? oldHome : fittingsOf(style).home;
  atOpenings(b, face, (opening, { kind }) => {
    const { width, height, rise } = opening;
    const pane = { ...opening, height: height - rise * 0.25, rise: 0, reveal: -LAID.glass };
    b.random = random.fork(windowStream(face, opening));
    if (kind === 'door') panel(b.paint('wood', house.shutterColor), across(width), [0, pane.height], LAID.glass);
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
  else panel(b, across(width), [bottom, storey.height], 0);
  if (face.jetty) drawSoffit(b, face, house.timberColor);
  if (face.onWay) sketchTrim(b, style, face);
  if (hasOpenings(face)) sketchOpenings(b, style, face, random);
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
