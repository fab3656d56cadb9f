import type { Mesh } from 'three';
import { clamp, QUARTER_TURN, SIDES, type Vec3 } from '../../../core/math.ts';
import { drawRing } from '../../decor/furniture/ironwork.ts';
import { box, ON_WALL, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lathe, rod, tube } from '../../geometry/curved.ts';
import { steadyLight } from '../../geometry/declare.ts';
import { plate, prism, showPicture } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { arc, archOutline, circle } from '../../geometry/outlines.ts';
import type { Opening } from '../../geometry/wall.ts';
import { enamelSign, lightbox } from '../../signs/lettered.ts';
import { drawThreshold } from '../elements/entrance.ts';
import { drawShowcase, SHOWCASE_DEPTH } from '../elements/showcase.ts';
import { drawBars, drawGlazing } from '../elements/windows.ts';
import { BOW_REACH, drawBowWindow, hasBow } from '../garden/bow-window.ts';
import { cabins } from '../garden/cabins.ts';
import { fittedGarden, sketchTerrace, suits } from '../garden/fitted-garden.ts';
import { type GardenFront, NAME_WIDTH, paintCladding } from '../garden/front.ts';
import { nave } from '../garden/nave.ts';
import { hulls, shells } from '../garden/ribbons.ts';
import { rotunda } from '../garden/rotunda.ts';
import { steps } from '../garden/steps.ts';
import { terraces } from '../garden/terraces.ts';
import { paintCover, someHome } from '../garden/trimmings.ts';
import type { House } from '../options.ts';
import { FASCIA, type Face } from '../plan.ts';
import { type FacadeStyle, onBase } from '../style.ts';
import { TRADES, type TradeName } from '../trades.ts';
import { FRONT_NAMES } from './garden-options.ts';

const FRONTS: Record<House['front'], GardenFront> = { terraces, nave, rotunda, cabins, hulls, shells, steps };

const ROOF_RISE = 2.4;

function drawWindow(b: MeshBuilder, opening: Opening, house: House): void {
  const { width, height, rise, reveal } = opening;
  // A square one lies behind the glass of its front.
  drawGlazing(b, opening, rise > 0 ? { ...someHome(b), panes: house.panes } : someHome(b, false));
  if (rise === 0) return;
  box(b.paint('glulam', house.timberColor), [0.06, height, 0.1], [0, height / 2, 0.05 - reveal], OPEN_ENDED);
  box(paintCover(b), [width + 0.2, 0.16, 0.36], [0, 0.02, 0.02], { ...ON_WALL, bevelled: 'top', bevel: 0.07 });
}

/** A lit disc with the trade's emblem, across the street. */
function drawRoundSign(b: MeshBuilder, trade: TradeName): void {
  const { emblem, color } = TRADES[trade];
  const [RADIUS, out] = [0.4, 1.15];
  rod(b.paint('iron'), [0, -0.3, 0], [0, -0.3, out - RADIUS], 0.03);
  for (const side of SIDES)
    b.at({ y: -0.3, z: out, yaw: side * QUARTER_TURN }, () => {
      plate(b.paint('screen', 'white', 1.8), circle(RADIUS, 14), 0.02, b.mats.atlas.place(enamelSign(emblem, color)));
      if (side > 0) drawRing(b.paint('glulam'), [0, 0, 0], RADIUS, 0.045, 14);
    });
}

/** Two panes that meet in the middle, with a line of light between them. */
function drawSlidingDoor(b: MeshBuilder, opening: Opening, house: House): Mesh {
  const { width, height, reveal } = opening;
  drawGlazing(b, opening, { lit: true, room: 'loft', panes: 'plate', light: 'opal', brightness: 0.4 });
  const leaves = b.part({ z: 0.04 - reveal }, (part) => {
    part.paint('composite', house.shutterColor);
    for (const side of SIDES) {
      box(part, [0.07, height, 0.05], [side * 0.05, height / 2, 0], OPEN_ENDED);
      box(part, [width / 2 - 0.085, 0.3, 0.04], [side * (width / 4 + 0.04), 0.15, 0], ON_WALL);
      part.at({ x: side * 0.09, y: 1.25 }, () =>
        prism(part, arc(0.28, -side * QUARTER_TURN, side > 0 ? QUARTER_TURN : 3 * QUARTER_TURN, 6), 0, 0.04, 'front'),
      );
    }
    rod(part.paint('lamp', 'cyan', 1), [0, 0, 0.02], [0, height, 0.02], 0.012);
  });
  drawThreshold(b, opening, house);
  return leaves.children[0] as Mesh;
}

/** A reed of light between two caps of larch. */
function drawReed(b: MeshBuilder): void {
  b.at({ y: -0.6, z: 0.1 }, () => {
    lathe(
      b.paint('lamp', 'lantern', 1.6),
      [
        [0.045, 0],
        [0.045, 0.55],
      ],
      6,
    );
    for (const y of [-0.03, 0.58]) box(b.paint('glulam'), [0.13, 0.07, 0.18], [0, y, -0.02], ON_WALL);
  });
  steadyLight(b, [0, -0.3, 0.5], 'lantern', 5, 0.6);
}

/** A shop's name stands on its bow window, or else on the wall. */
function drawName(b: MeshBuilder, house: House, { storey, cells, width }: Face): void {
  const bow = hasBow(house) ? cells.findLast(({ kind }) => kind === 'shop')?.opening : undefined;
  const span = Math.min(bow?.width ?? width - 1, NAME_WIDTH);
  b.at(
    bow ? { x: bow.x, y: bow.y + bow.height + 0.1, z: BOW_REACH + 0.04 } : { y: storey.height - 0.72, z: 0.06 },
    () => {
      box(b.paint('glulam', 'wood'), [span + 0.06, span * 0.2 + 0.06, 0.1]);
      showPicture(
        b.paint('screen', 'white', 2.6),
        lightbox(house.name, 'wood', 'candle', 'rounded'),
        span,
        span * 0.2,
        0.06,
      );
    },
  );
}

function dressInTimber(b: MeshBuilder, house: House, face: Face): void {
  const { storey, name, width, cells } = face;
  b.paint('glulam', house.timberColor, 1.1);
  for (const { opening } of cells) {
    if (!opening) continue;
    const [first, ...rest] = archOutline(opening.width, opening.height, opening.rise).map(
      ([x, y]): Vec3 => [opening.x + x, opening.y + y, 0],
    );
    if (opening.rise > 0) tube(b, [...rest, first], Math.min(0.08, opening.rise * 0.2 + 0.02), storey.index ? 3 : 4);
  }
  if (name !== 'front') {
    // A bare flank is a living wall.
    if (storey.index && cells.every(({ opening }) => !opening))
      box(b.paint('hedge', 'leaf'), [Math.max(width - 1.2, 0.5), storey.height - 0.5, 0.2], [0, storey.height / 2, 0], {
        ...ON_WALL,
        bevelled: 'front',
        bevel: 0.1,
      });
    return;
  }
  if (storey.index) FRONTS[house.front].storey(b, house, face);
  else if (house.name) drawName(b, house, face);
}

/** A house of 2126: a shop, and above it one of seven fronts of glass and timber or ceramic. */
export const garden: FacadeStyle = {
  vary(random, { width = 6, front = random.fork('front').pick(FRONT_NAMES), wall: given, base, rusticatedBase }) {
    const timberColor = random.pick(['larch', 'larch', 'pine']);
    const wall = random.pick(['teal', 'larch', 'slateLight', 'darkOak']);
    return {
      front,
      timber: false,
      timberColor,
      wall,
      baseColor: base || rusticatedBase ? 'stone' : (given ?? wall),
      trimColor: 'birch',
      shutterColor: random.pick(['teal', 'forest', 'terracotta']),
      panes: 'plate',
      chimney: false,
      dormer: true,
      doorSteps: 0,
      roofRise: front === 'nave' ? Math.min(width * 0.66, 7) : ROOF_RISE,
      pilasterBays: Math.max(1, Math.round(width / (FRONTS[front].bayWidth ?? width))),
      doorSide: random.pick(['left', 'right']),
    };
  },
  plumb: true,
  lintels: true,
  setback: (index, house) => FRONTS[house.front].setback?.(index, house) ?? 0,
  bayWidth: 2.4,
  frontBays: (house) => house.pilasterBays,
  shopSill: 0.25,
  shopDepth: SHOWCASE_DEPTH,
  shopRise: 0,
  doorRise: ({ doorWidth, doorHeight }) => Math.min(doorWidth / 2, doorHeight * 0.3),
  windowShape({ height, index }, bay, { front }) {
    const hidden = index > 0 && !FRONTS[front].bayWidth;
    const [y, width] = [0.6, clamp(bay - 0.7, 0.4, 1.8)];
    const tall = clamp(height - y - (index ? 0.5 : FASCIA), 0.6, 3);
    return { y, width, height: tall, rise: hidden ? 0 : Math.min(width / 2, tall * 0.45), reveal: 0.16 };
  },
  paintWall: onBase((b, house, { index }) => void paintCladding(b, FRONTS[house.front], house, index)),
  dressFace: dressInTimber,
  sketchFront(b, face) {
    if (face.storey.index) (FRONTS[face.house.front].sketchStorey ?? sketchTerrace)(b, face);
  },
  roof(b, plan) {
    FRONTS[plan.house.front].crown(b, plan);
    return () => plan.house.height + plan.house.roofRise;
  },
  fittedRoof: ({ front }) => fittedGarden(FRONTS[front]),
  suit(house, footprint) {
    const { front, roofRise, shop, width, pilasterBays } = house;
    return {
      // With no shop under it, a front of glass needs windows on the street.
      pilasterBays: shop ? pilasterBays : Math.max(pilasterBays, Math.round(width / 3)),
      ...(!suits(FRONTS[front], house, footprint) && { front: 'terraces', roofRise: Math.min(roofRise, ROOF_RISE) }),
    };
  },
  fittings: {
    window: drawWindow,
    home: (b) => someHome(b),
    shop(b, opening, house) {
      if (hasBow(house)) return drawBowWindow(b, opening, house, FRONTS[house.front]);
      drawShowcase(b, opening, house, { light: 'lantern', brightness: 0.8 });
      if (!FRONTS[house.front].frameless)
        b.at({ z: opening.reveal - 0.12 }, () => drawBars(b, opening, 'wood', Math.ceil(opening.width / 1.1)));
      // Its goods are lit from the street's side too, or they would be dark against the room.
      steadyLight(b, [0, 1.2, 0.4], 'opal', 7);
    },
    door: drawSlidingDoor,
    lamp: drawReed,
    tradeSign: (b, trade, { sign }) => void (sign || drawRoundSign(b, trade)),
    // The fronts read this option themselves.
    balcony: () => {},
  },
};
