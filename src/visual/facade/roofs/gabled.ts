import { divide, QUARTER_TURN, SIDES, type Vec2, type Vec3 } from '../../../core/math.ts';
import { beam, box } from '../../geometry/boxes.ts';
import { face, plate, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { wall } from '../../geometry/wall.ts';
import { drawGableFraming, drawTimber } from '../elements/framing.ts';
import { sketchDormerWindow } from '../elements/sketches.ts';
import { drawWindow } from '../elements/windows.ts';
import type { House } from '../options.ts';
import type { FacadeStyle } from '../style.ts';
import { drawPitchedRoof, paintRoof } from './pitched.ts';
import { drawFinial } from './spire.ts';

interface Gable {
  span: number;
  rise: number;
  glazed: boolean;
  paint(): void;
}

/** A triangle of wall on y = 0, with an attic window if one fits. */
export function drawGable(b: MeshBuilder, house: House, { span, rise, glazed, paint }: Gable): void {
  const opening = { x: 0, y: 0.7, width: 0.8, height: 1.05, rise: 0, reveal: 0.16 };
  const [half, top] = [opening.width / 2 + 0.1, opening.y + opening.height + 0.1];
  const shoulder = rise * (1 - half / (span / 2));
  const window = glazed && shoulder > top ? opening : undefined;
  paint();
  if (window) {
    wall(b, { width: half * 2, top: shoulder, openings: [window] });
    face(b, [
      [-half, shoulder, 0],
      [half, shoulder, 0],
      [0, rise, 0],
    ]);
    for (const side of SIDES)
      b.at({ scale: [side, 1, 1] }, () =>
        face(b, [
          [half, 0, 0],
          [span / 2, 0, 0],
          [half, shoulder, 0],
        ]),
      );
    b.at({ y: window.y }, () => drawWindow(b, window, house));
  } else {
    face(b, [
      [-span / 2, 0, 0],
      [span / 2, 0, 0],
      [0, rise, 0],
    ]);
  }
  if (house.timber) drawGableFraming(b, span, rise, house.timberColor, window);
}

/** The arched truss that carries a gable's overhang, in the plane of its barge boards. */
function drawFlyingTruss(b: MeshBuilder, span: number, rise: number): void {
  const onRafter = (side: number, share: number): Vec3 => [side * (span / 2) * (1 - share), rise * share, 0];
  beam(b, onRafter(-1, 0.68), onRafter(1, 0.68), 0.14, 0.1, { omit: ['top', 'bottom'] });
  box(b, [0.13, rise * 0.32 + 0.35, 0.13], [0, rise * 0.84 - 0.17, 0], { omit: ['top'] });
  for (const side of SIDES) {
    const [x, y] = onRafter(side, 0.2);
    const curve = divide(3, 0, 1).map(
      (t): Vec3 => [x * (1 - t) * (1 + t * 0.28), y + (rise * 0.68 - y) * t * (1.22 - t * 0.22), 0],
    );
    for (let i = 1; i < curve.length; i++) beam(b, curve[i - 1], curve[i], 0.13, 0.08, { omit: ['top', 'bottom'] });
  }
}

const dormerSize = ({ roofRise }: House): Vec3 => [
  1.5,
  Math.min(1.55, roofRise * 0.55),
  Math.min(1.05, roofRise * 0.36),
];

/** A gabled window whose front is the plane z = 0, and whose body runs back into the slope. */
export function drawDormer(b: MeshBuilder, house: House, depth: number, paint: () => void): void {
  const [width, height, rise] = dormerSize(house);
  const opening = { x: 0, y: height * 0.3, width: 0.9, height: height * 0.58, rise: 0, reveal: 0.15 };
  paint();
  wall(b, { width, top: height, openings: [opening] });
  face(b, [
    [-width / 2, height, 0],
    [width / 2, height, 0],
    [0, height + rise, 0],
  ]);
  box(paintRoof(b, house), [width, height, depth], [0, height / 2, -depth / 2], {
    omit: ['front', 'back', 'top', 'bottom'],
    upright: true,
  });
  b.paint('wood', house.timberColor);
  for (const side of SIDES) drawTimber(b, 'post', [side * (width / 2 - 0.08), 0], [side * (width / 2 - 0.08), height]);
  for (const y of [opening.y - 0.07, height - 0.05]) drawTimber(b, 'rail', [-width / 2, y], [width / 2, y]);
  b.at({ y: opening.y }, () => drawWindow(b, opening, house));
  b.at({ y: height, z: -depth / 2 }, () =>
    drawPitchedRoof(b, {
      span: width,
      length: depth,
      rise,
      eaves: 0.2,
      verge: 0.3,
      covering: house,
      timber: house.timberColor,
    }),
  );
}

/** The same from afar. */
export const sketchGabledDormer: typeof drawDormer = (b, house, depth, paint) => {
  const [width, height, rise] = dormerSize(house);
  const outline: Vec2[] = [
    [-width / 2, 0],
    [width / 2, 0],
    [width / 2, height],
    [0, height + rise + 0.1],
    [-width / 2, height],
  ];
  paint();
  plate(b, outline);
  prism(paintRoof(b, house), outline, -depth, 0, 'none');
  sketchDormerWindow(b, [width, height]);
};

/** What a gable that faces the street holds out over it, in the plane of its barge boards. */
export function drawGableHead(b: MeshBuilder, house: House, span: number, rise: number): void {
  b.paint('wood', house.timberColor);
  if (house.timber) drawFlyingTruss(b, span, rise);
  b.at({ y: rise + 0.35 }, () => drawFinial(b, 1));
}

export const streetEaves = ({ cornice }: House): number => (cornice ? 1.05 : 0.6);
export const dormerDepth = (run: number, rise: number): number => Math.min(run - 0.4, run * (2.9 / rise));

/** A two-sided roof, with its eaves or its gable to the street. */
export const gabledRoof: FacadeStyle['roof'] = (b, { house, topStorey }, style) => {
  const { roofRise: rise, height } = house;
  const frontal = house.roof === 'gable';
  const [deep, middle] = [house.depth + topStorey.overhang, (topStorey.overhang - house.depth) / 2];
  const [span, length] = frontal ? [house.width, deep] : [deep, house.width];
  const paint = (): void => style.paintWall(b, house, topStorey);
  const verge = frontal ? 0.6 : 0.16;

  b.at({ y: height, z: middle, yaw: frontal ? 0 : -QUARTER_TURN }, () => {
    drawPitchedRoof(b, {
      span,
      length,
      rise,
      eaves: frontal ? 0.24 : streetEaves(house),
      verge,
      covering: house,
      timber: house.timberColor,
    });
    for (const yaw of [0, Math.PI]) {
      b.at({ yaw }, () =>
        b.at({ z: length / 2 }, () => drawGable(b, house, { span, rise, paint, glazed: !frontal || yaw === 0 })),
      );
    }
    if (frontal) b.at({ z: length / 2 + verge - 0.1 }, () => drawGableHead(b, house, span, rise));
    if (!house.dormer) return;
    const places = frontal ? [length / 2 - 1.6] : length > 6.8 ? [-length / 4.5, length / 4.5] : [0];
    for (const z of places)
      b.at({ x: span / 2 - 0.08, y: 0.1, z, yaw: QUARTER_TURN }, () =>
        drawDormer(b, house, dormerDepth(span / 2, rise), paint),
      );
  });
  return (x, z) => height + rise * (1 - Math.abs(frontal ? x : z - middle) / (span / 2));
};
