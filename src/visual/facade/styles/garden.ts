import type { Mesh } from 'three';
import {
  clamp,
  divide,
  lerp,
  QUARTER_TURN,
  SIDES,
  smoothstep,
  spread,
  type Vec2,
  type Vec3,
} from '../../../core/math.ts';
import { drawFoliage } from '../../decor/plants.ts';
import { box, ON_WALL, OPEN_ENDED, STANDING } from '../../geometry/boxes.ts';
import { lathe, rod, sheet, tube } from '../../geometry/curved.ts';
import { solidBox, steadyLight } from '../../geometry/declare.ts';
import { prism, showPicture } from '../../geometry/faces.ts';
import { rib } from '../../geometry/loft.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { arc, archOutline } from '../../geometry/outlines.ts';
import type { Opening } from '../../geometry/wall.ts';
import { lightbox } from '../../signs/lettered.ts';
import { drawThreshold } from '../elements/entrance.ts';
import { drawShowcase, SHOWCASE_DEPTH } from '../elements/showcase.ts';
import { drawSolarSail, drawTerrace } from '../elements/terraces.ts';
import { drawGlazing } from '../elements/windows.ts';
import type { House } from '../options.ts';
import { FASCIA, type Face } from '../plan.ts';
import type { FacadeStyle } from '../style.ts';

/** How far the ribs stand from the wall at a height. All houses share the curve, so their ribs run side by side. */
const swellAt = (y: number): number =>
  0.2 + 1.15 * smoothstep(2.8, 6.2, y) + 0.3 * smoothstep(17, 9, y) * smoothstep(4, 9, y);

function drawGlassWall(b: MeshBuilder, opening: Opening, house: House): void {
  // Upstairs it lies behind the curved glass.
  const lit = opening.rise > 0 && b.random.chance(b.mats.theme.weather.litWindows);
  drawGlazing(b, opening, {
    lit,
    room: b.random.pick(['loft', 'den']),
    panes: house.panes,
    light: 'candle',
    brightness: b.random.range(0.4, 0.95),
  });
  box(
    b.paint('glulam', house.timberColor),
    [0.06, opening.height, 0.1],
    [opening.width * 0.17, opening.height / 2, 0.05 - opening.reveal],
    OPEN_ENDED,
  );
}

/** Two panes that part in the middle, with a line of light where they meet. */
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
  });
  rod(b.paint('lamp', 'cyan', 0.6), [0, 0, 0.06 - reveal], [0, height, 0.06 - reveal], 0.012);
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

function dressInTimber(b: MeshBuilder, house: House, face: Face): void {
  const { storey, name, width, cells } = face;
  b.paint('glulam', house.timberColor, 1.1);
  for (const { opening } of cells) {
    if (!opening) continue;
    const [first, ...rest] = archOutline(opening.width, opening.height, opening.rise).map(
      ([x, y]): Vec3 => [opening.x + x, opening.y + y, 0],
    );
    if (storey.index === 0) tube(b, [...rest, first], Math.min(0.08, opening.rise * 0.2 + 0.02));
  }
  if (name !== 'front') {
    // A bare flank is a living wall.
    if (storey.index)
      box(b.paint('hedge', 'leaf'), [Math.max(width - 1.2, 0.5), storey.height - 0.5, 0.2], [0, storey.height / 2, 0], {
        ...ON_WALL,
        bevelled: 'front',
        bevel: 0.1,
      });
    return;
  }
  if (storey.index) drawTerrace(b, house, house.balcony ? 1.75 : 1.45, storey);
  else if (house.name)
    b.at({ y: storey.height - 0.72, z: 0.06 }, () => {
      const span = Math.min(width - 1, 2.7);
      box(b.paint('glulam', house.timberColor), [span + 0.12, span * 0.2 + 0.1, 0.1], [0, 0, 0], ON_WALL);
      showPicture(
        b.paint('screen', 'white', 0.8),
        lightbox(house.name, house.shutterColor, 'opal', 'rounded'),
        span,
        span * 0.2,
        0.06,
      );
    });
}

/** Ribs that rise from the pavement, swell round the terraces, and arch over the roof, under solar sails. */
const ribbedRoof: FacadeStyle['roof'] = (b, { house, storeys }) => {
  const { width, height, depth, roofRise } = house;
  const crown = Math.min(depth * 0.5, 3.4);
  const top = swellAt(height);
  const vault = arc(1, 0, Math.PI, 12)
    .map(([out, up]): Vec2 => [out * (crown + top) - crown, height + up * roofRise])
    .map(([z, y]): Vec2 => [Math.max(z, -depth), y]);
  const hull = [
    ...divide(20, 0, 1)
      .slice(0, -1)
      .map((share): Vec2 => [swellAt(share * height), share * height - 0.15]),
    ...vault,
  ];
  const ends = [0.09 - width / 2, width / 2 - 0.09];
  for (const x of ends) {
    b.at({ x }, () => {
      rib(
        b.paint('glulam', 'larch', 1.3),
        hull,
        0.18,
        (along) => lerp(0.44, 0.24, along) * Math.min(1, (roofRise / 2) ** 2, height / 6),
      );
      for (const { floor } of storeys.slice(1))
        box(b, [0.14, 0.26, swellAt(floor)], [0, floor - 0.2, swellAt(floor) / 2], ON_WALL);
      box(b.paint('enamel', 'charcoal', 1.6), [0.22, 0.6, 0.54], [0, 0.15, 0.22], { ...STANDING, bevelled: 'top' });
    });
    solidBox(b, [0.24, 3.4, 0.6], [x, 1.7, 0.3]);
  }
  b.paint('pane').grime = 0.15;
  sheet(b, 1, vault.length - 1, (u, v) => {
    const [z, y] = vault[Math.round(v * (vault.length - 1))];
    return [(u - 0.5) * (width - 0.3), y, z];
  });
  box(
    b.paint('composite', house.trimColor),
    [width + 0.1, 0.3, depth + top + 0.1],
    [0, height + 0.1, (top - depth) / 2],
    {
      upright: true,
      bevelled: 'front',
      bevel: 0.08,
    },
  );
  for (const x of spread(Math.round(width / 1.5), -width / 2, width / 2))
    drawFoliage(b, [x, height + 0.3 + roofRise * 0.25, -0.9], roofRise * 0.3, 7, b.random.pick(['leaf', 'lawn']));
  // What other roofs spend on dormers, this one spends on a sail.
  if (house.dormer)
    b.at(
      { x: b.random.jitter(width * 0.3), y: height + roofRise * 0.9, z: -crown * 0.5, yaw: b.random.range(-1.9, -0.9) },
      () => drawSolarSail(b, b.random.range(4, 5.5)),
    );
  return () => height + roofRise;
};

/** A house of 2126: glass between bent ribs of larch, behind planted terraces. */
export const garden: FacadeStyle = {
  vary: (random, { width = 6 }) => ({
    timber: false,
    timberColor: random.pick(['larch', 'larch', 'pine']),
    wall: 'teal',
    trimColor: 'white',
    shutterColor: random.pick(['teal', 'forest', 'terracotta']),
    panes: 'plate',
    chimney: false,
    dormer: true,
    doorSteps: 0,
    roofRise: 2.4,
    pilasterBays: Math.max(1, Math.round(width / 2.3)),
    doorSide: random.pick(['left', 'right']),
  }),
  plumb: true,
  bayWidth: 2.4,
  frontBays: (house) => house.pilasterBays,
  shopSill: 0.25,
  shopDepth: SHOWCASE_DEPTH,
  shopRise: 1.4,
  doorRise: ({ doorWidth, doorHeight }) => Math.min(doorWidth / 2, doorHeight * 0.3),
  windowShape({ height, index }, bay) {
    const [y, width] = [index ? 0.15 : 0.5, Math.max(bay - (index ? 0.08 : 0.6), 0.4)];
    const tall = clamp(height - y - (index ? 0.4 : FASCIA), 0.6, 3);
    return { y, width, height: tall, rise: index ? 0 : Math.min(width / 2, tall * 0.3), reveal: 0.16 };
  },
  paintWall: (b, house) => void b.paint('composite', house.wall),
  dressFace: dressInTimber,
  roof: ribbedRoof,
  fittings: {
    window: drawGlassWall,
    shop: (b, opening, house) => drawShowcase(b, opening, house, { light: 'candle', brightness: 0.85 }),
    door: drawSlidingDoor,
    lamp: drawReed,
    tradeSign: () => {},
    // Every floor has its terrace: this option only makes them deeper.
    balcony: () => {},
  },
};
