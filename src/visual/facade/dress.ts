import type { Mesh } from 'three';
import { drawWallLantern } from '../decor/lights/lanterns.ts';
import { solidBox } from '../geometry/declare.ts';
import type { MeshBuilder } from '../geometry/mesh-builder.ts';
import { type Opening, wall } from '../geometry/wall.ts';
import { drawAwning, drawDoor, drawShop } from './elements/entrance.ts';
import { drawJetty, drawSoffit } from './elements/framing.ts';
import { drawIvy } from './elements/ivy.ts';
import { drawOrnaments } from './elements/ornaments.ts';
import { drawBalcony, drawIronBalcony, drawOriel } from './elements/projections.ts';
import { drawBanner, drawPlaque, drawTradeSign } from './elements/signage.ts';
import { drawQuoins } from './elements/stonework.ts';
import { drawShutters, drawWindow, drawWindowBox, oldHome } from './elements/windows.ts';
import {
  atOpenings,
  type Corner,
  cornerAt,
  type Face,
  FOOTING,
  flowerStorey,
  openingsOf,
  orielStorey,
  ownEnds,
  type Plan,
  towardDoor,
} from './plan.ts';
import type { FacadeStyle, Fittings } from './style.ts';
import { TRADES } from './trades.ts';

/** Quoins would stand out of the next wall at a sharp corner, and out of the air at a blunt one. */
const isSquarish = ({ mitre }: Corner): boolean => mitre > 0.7 && mitre < 1.3;

const OLD_FITTINGS: Fittings = {
  window: drawWindow,
  home: oldHome,
  shop: drawShop,
  door: drawDoor,
  lamp: (b) => drawWallLantern(b, 0.55, 9),
  tradeSign: drawTradeSign,
  balcony: (b, house) => (house.timber ? drawBalcony : drawIronBalcony)(b, house),
};

export const fittingsOf = (style: FacadeStyle): Fittings => ({ ...OLD_FITTINGS, ...style.fittings });

export function paintFace(b: MeshBuilder, style: FacadeStyle, { house, storey }: Face): void {
  if (house.rusticatedBase && storey.index === 0) b.paint('rusticated', house.baseColor);
  else style.paintWall(b, house, storey);
}

/** On a footprint each window draws its own lots, so that the house's shell can light the same ones. */
export const windowStream = ({ id }: Face, { x }: Opening): string => `${id} ${Math.round(x * 10)}`;

/** One wall: what its openings leave, what the style adds, and what fills each opening but the door. */
export function raiseFace(b: MeshBuilder, style: FacadeStyle, face: Face): void {
  const { house, storey, width, name } = face;
  const fittings = fittingsOf(style);
  paintFace(b, style, face);
  wall(b, {
    width,
    bottom: storey.index ? 0 : -FOOTING,
    top: storey.height,
    openings: openingsOf(face),
  });
  if (name === 'back') {
    atOpenings(
      b,
      face,
      (opening, { kind }) => kind === 'window' && drawWindow(b.reseed(windowStream(face, opening)), opening, house),
    );
    return;
  }
  style.dressFace(b, house, face);
  drawOrnaments(b, house, face);

  atOpenings(b, face, (opening, { kind, free }) => {
    if (kind === 'shop') fittings.shop(b, opening, house);
    if (kind !== 'window') return;
    fittings.window(house.footprint ? b.reseed(windowStream(face, opening)) : b, opening, house);
    if (free && storey.index && !style.frontBays) drawShutters(b, opening, house.shutterColor);
    if (house.flowers && name === 'front' && storey.index === flowerStorey(house))
      drawWindowBox(b, opening, house.flowerColor);
  });
  if (face.jetty > 0) drawJetty(b, face, house.timberColor);
  if (face.jetty < 0 && house.footprint) drawSoffit(b, face, house.timberColor);
  if (name !== 'front') return;

  if (house.quoins && (storey.index === 0 || !house.timber))
    drawQuoins(
      b,
      width,
      storey.height,
      house.trimColor,
      ownEnds(face).filter((side) => isSquarish(cornerAt(face, side))),
    );
  if (house.balcony && storey.index === 1) fittings.balcony(b, house);
  if (storey.index === orielStorey(house)) drawOriel(b, house, storey.height);
  if (house.footprint) return;

  // The mass of the storey, with room for what stands proud of it; under a jetty, for the joists too.
  const [proud, below, deep] = [0.12, storey.index ? 0.2 : 0, house.depth + storey.overhang];
  solidBox(
    b,
    [width + 2 * proud, storey.height + below, deep + proud],
    [0, (storey.height - below) / 2, (proud - deep) / 2],
  );
}

/** What hangs from the front. Returns the plaque, if there is one. */
export function hangFittings(b: MeshBuilder, plan: Plan, fittings: Fittings): Mesh | null {
  const { house, storeys, fronts, door } = plan;
  const toDoor = towardDoor(house);
  const ceiling = storeys[0].height;
  const signPost = { x: toDoor * (house.width / 2 - 0.4), y: Math.min(ceiling - 0.28, 3.4) };

  if (house.lantern)
    b.at(
      { x: door.x - toDoor * (door.width / 2 + (house.doorPediment ? 0.74 : 0.36)), y: Math.min(ceiling - 0.55, 2.85) },
      () => fittings.lamp(b),
    );
  if (house.awning !== null) {
    const { x, width } = fronts[0].cells[1]?.opening ?? door;
    const color = house.awning;
    b.at({ x, y: Math.min(ceiling - 0.25, 3.15) }, () => drawAwning(b, width + 0.1, color));
  }
  if (house.banner !== null) {
    const { floor, height, overhang } = storeys[Math.min(2, house.stories - 1)];
    const [field, emblem] = [
      house.banner,
      house.trade ? TRADES[house.trade].emblem : b.random.pick(['lily', 'tower', 'key']),
    ];
    b.at({ x: -toDoor * (house.width / 2 - 0.3), y: floor + height - 0.45, z: overhang }, () =>
      drawBanner(b, field, emblem, house.stories > 1 ? 2.1 : 0.8),
    );
  }
  if (house.ivy) drawIvy(b, plan);

  const { sign, trade } = house;
  // The plaque has the place by the door; a trade's sign then goes up a storey, or to the other end.
  const tradePost = sign
    ? { x: -signPost.x, y: signPost.y + (house.stories > 1 ? 1.5 : 0), z: storeys[1]?.overhang }
    : signPost;
  if (trade) b.at(tradePost, () => fittings.tradeSign(b, trade, house));
  return sign && b.at(signPost, () => drawPlaque(b, sign));
}
