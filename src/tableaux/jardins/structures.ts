import { divide, lerp, QUARTER_TURN, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { closeGate, drawInscription, GATE_ARCH, gateEntries } from '../../visual/decor/gate.ts';
import { drawCreeper, drawFoliage } from '../../visual/decor/plants.ts';
import { box, STANDING } from '../../visual/geometry/boxes.ts';
import { lump, rod, sheet, spline, tube } from '../../visual/geometry/curved.ts';
import { emit, solidBox, solidPost, sound, steadyLight } from '../../visual/geometry/declare.ts';
import { plate, prism, showPicture } from '../../visual/geometry/faces.ts';
import { rib } from '../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { arc, archCurve, circle, rectangle } from '../../visual/geometry/outlines.ts';
import { lightbox } from '../../visual/signs/lettered.ts';

/** A footbridge along x, in a basket of hoops and glass, hung with creepers. Its ends run into the houses. */
export const makeSkyBridge = defineProp('skyBridge', { length: length(16.4, 4, 60) }, (b, { length: span }) => {
  const RADIUS = 1.2;
  const camber = (u: number): number => Math.sin(u * Math.PI) * span * 0.06;
  const at = (u: number, turn: number, out = RADIUS): Vec3 => [
    (u - 0.5) * span,
    camber(u) + 0.8 - Math.cos(turn) * out,
    Math.sin(turn) * out * 0.85,
  ];
  sheet(b.paint('composite', 'white'), 14, 4, (u, v) => at(u, (2 * v - 1) * 1.15));
  sheet(b.paint('planks', 'larch'), 14, 1, (u, v) => at(u, (1 - 2 * v) * 1.15));
  sheet(b.paint('pane'), 14, 6, (u, v) => at(u, lerp(1.15, TURN - 1.15, v)));
  b.paint('glulam', 'larch', 1.15);
  for (const side of SIDES)
    for (const start of [0, Math.PI])
      tube(
        b,
        divide(60, 0, 1).map((u) => at(u, start + side * u * TURN * 3, RADIUS + 0.04)),
        0.065,
        3,
      );
  for (const side of SIDES)
    tube(
      b.paint('lamp', b.mats.theme.accent, 0.8),
      divide(14, 0, 1).map((u) => at(u, side * 0.5, RADIUS + 0.01)),
      0.025,
      3,
    );
  for (const u of spread(Math.round(span / 0.45), 0.05, 0.95)) {
    const [x, y, z] = at(u, b.random.pick(SIDES) * 1.2, RADIUS + 0.1);
    drawFoliage(b, [x, y + 0.1, z], 0.3, 4, 'lawn', 0.7);
    if (b.random.chance(0.2)) b.at({ x, y, z }, () => drawCreeper(b, b.random.range(0.5, 1.1)));
  }
  solidBox(b, [span, 2.4 + camber(0.5), 2.2], [0, 0.8 + camber(0.5) / 2, 0]);
});

/** A pointed vault of glass round an old house, whose front is the plane z = 0. Its own front has an open arch. */
export const makeVitrine = defineProp(
  'vitrine',
  { width: length(8, 4, 30), height: length(13, 5, 40), door: length(0, -10, 10) },
  (b, { width, height, door }) => {
    const [FRONT, BACK, OPENING] = [2.3, -8.6, { width: 2.4, height: 3.2 }];
    const spring = height * 0.55;
    const outline = [
      [width / 2, 0] as const,
      ...archCurve(width, height - spring, 6).map(([x, y]): Vec2 => [x, y + spring]),
      [-width / 2, 0] as const,
    ];
    const heightAt = (x: number): number => {
      const next = outline.findIndex(([at]) => at < x);
      return lerp(
        outline[next - 1][1],
        outline[next][1],
        (x - outline[next - 1][0]) / (outline[next][0] - outline[next - 1][0]),
      );
    };
    const head = arc(OPENING.width / 2, Math.PI, 0, 16).map(
      ([x, y]): Vec2 => [x + door, y + OPENING.height - OPENING.width / 2],
    );
    const doorway: Vec2[] = [[head[0][0], 0], ...head, [head[16][0], 0]];
    b.paint('pane', 'fluorescent').grime = 0.12;
    prism(b, outline, BACK, FRONT, 'none');
    plate(b, [...outline, ...doorway], FRONT);
    b.paint('glulam', 'birch');
    for (const z of divide(5, BACK, FRONT)) {
      for (const side of SIDES)
        b.at({ z, yaw: side * QUARTER_TURN }, () =>
          rib(
            b,
            [[width / 2, -0.1], [width / 2, spring / 2], ...outline.slice(1, 8)],
            z === FRONT ? 0.22 : 0.12,
            () => 0.24,
          ),
        );
    }
    tube(
      b,
      doorway.map(([x, y]): Vec3 => [x, y, FRONT]),
      0.07,
    );
    b.paint('polished', 'white');
    for (const x of divide(4, -width / 2, width / 2).slice(1, -1))
      rod(
        b,
        [x, Math.abs(x - door) < OPENING.width / 2 ? OPENING.height - 0.3 : 0, FRONT],
        [x, heightAt(x), FRONT],
        0.025,
      );
    for (const y of [OPENING.height + 0.1, (OPENING.height + spring) / 2, spring]) {
      rod(b, [-width / 2, y, FRONT], [width / 2, y, FRONT], 0.025);
      for (const side of SIDES) rod(b, [(side * width) / 2, y, BACK], [(side * width) / 2, y, FRONT], 0.025);
    }
    // The street's old cobbles are kept with it.
    box(b.paint('road', 'granite'), [width, 0.3, FRONT], [0, -0.135, FRONT / 2], STANDING);
    b.declare({ floors: [{ kind: 'box', x: 0, z: FRONT / 2, halfX: width / 2, halfZ: FRONT / 2, height: 0.015 }] });
    b.paint('pane', 'fluorescent').grime = 0.3;
    plate(b, outline, BACK);
    b.at({ x: door, y: OPENING.height + 0.48, z: FRONT + 0.07 }, () => {
      box(b.paint('glulam', 'birch'), [2.5, 0.58, 0.08]);
      showPicture(
        b.paint('screen', 'white', 0.8),
        lightbox('Maison de 1350', 'oxblood', 'opal', 'rounded'),
        2.4,
        0.5,
        0.05,
      );
    });
    for (const side of SIDES) {
      const [inner, outer] = [door + (side * OPENING.width) / 2, (side * width) / 2];
      solidBox(b, [Math.abs(outer - inner), spring, 0.2], [(inner + outer) / 2, spring / 2, FRONT]);
      solidBox(b, [0.26, spring, FRONT - BACK], [outer, spring / 2, (FRONT + BACK) / 2]);
      for (const [y, z] of [
        [1, FRONT - 0.5],
        [5.4, FRONT - 0.3],
        [4, -2],
      ])
        steadyLight(b, [side * width * 0.45, y, z], 'candle', 9);
    }
    solidBox(b, [width, height - OPENING.height, 0.2], [0, (height + OPENING.height) / 2, FRONT]);
  },
);

/** Rings of light afloat about the origin. A bead and a ray on two of them tell the hour and the minute. */
export const makeRingClock = defineProp('ringClock', {}, (b) => {
  sound(b, 'clock');
  const RADIUS = 2.7;
  const hoop = (part: MeshBuilder, radius: number, from: number, girth: readonly [number, number]): void =>
    tube(
      part,
      arc(radius, QUARTER_TURN + from, QUARTER_TURN + TURN, 40).map(([x, y]): Vec3 => [x, y, 0]),
      divide(40, ...girth),
      4,
    );
  // Light shows poorly on a dawn sky, so the rings hold a lens of dark glass, in a rim of larch.
  b.paint('pane', 'navy').grime = 0.8;
  plate(b, circle(RADIUS + 0.5, 40), -0.35);
  b.at({ z: -0.3 }, () => hoop(b.paint('glulam', 'larch', 1.3), RADIUS + 0.55, 0, [0.14, 0.14]));
  b.paint('neon', 'opal', 0.35);
  for (const roll of divide(60, 0, TURN).slice(1))
    b.at({ roll }, () => b.at({ y: RADIUS + 0.28 }, () => plate(b, rectangle(0.035, 0.12))));
  b.paint('neon', 'neonAmber', 0.6);
  for (const [hour, roll] of divide(12, 0, TURN).slice(1).entries())
    b.at({ roll }, () => lump(b, [0.075, hour % 3 === 2 ? 0.3 : 0.13, 0.075], [0, RADIUS + 0.1, 0], 5));
  lump(b, [0.2, 0.2, 0.2], [0, 0, 0], 8);
  for (const [period, radius, color] of [
    [12, 1.45, 'neonAmber'],
    [1, 2.25, 'neonBlue'],
  ] as const) {
    const drawHand = (part: MeshBuilder): void => {
      // The ring is a comet's tail: thick at the bead, and thinning back round the dial.
      part.at({ scale: [-1, 1, 1] }, () => hoop(part.paint('neon', color, 0.8), radius, 0.3, [0.04, 0.15]));
      lump(part, [0.24, 0.24, 0.24], [0, radius, 0], 8);
      tube(
        part,
        [
          [0, 0.25, 0],
          [0, radius, 0],
        ],
        [0.035, 0.08],
      );
    };
    b.part({}, drawHand, (joint, { hour }) => {
      joint.rotation.z = (-hour / period) * TURN;
    });
  }
  for (const side of SIDES) {
    b.part(
      {},
      (part) =>
        hoop(part.paint('neon', side > 0 ? 'cyan' : 'lantern', 0.6), RADIUS + 1.05 + side * 0.14, 0, [0.07, 0.07]),
      (joint, { time }) => {
        joint.rotation.set(side * 0.35 * Math.sin(time * 0.21), side * 0.35 * Math.sin(time * 0.17), 0);
      },
    );
  }
  emit(b, 'halo', [0, 0, 0], 4.5, 'lantern', 0.6);
});

/** A gate of glass and lit stems, under three bent ribs that open like leaves. */
export const makeLeafGate = defineProp('leafGate', gateEntries, (b, gate) => {
  b.paint('pane', 'lantern').grime = 0.1;
  closeGate(b, GATE_ARCH, gate, [5.4, 4.7, 1.2]);
  for (const side of SIDES) {
    b.at({ z: -GATE_ARCH.reveal - 0.04, scale: [side, 1, 1] }, () => {
      // The veins of a leaf.
      for (const y of spread(6, -0.3, 3.4)) {
        const top = Math.min(y + 1.3, 4.1);
        const reach = top > 2.5 ? 1.7 * Math.sqrt(1 - ((top - 2.5) / 1.7) ** 2) : 1.7;
        tube(
          b.paint('lamp', 'lantern', 1.2),
          spline(
            [
              [0, y, 0],
              [reach * 0.55, lerp(y, top, 0.35), 0],
              [reach, top, 0],
            ],
            4,
          ),
          0.02,
          3,
        );
      }
    });
  }
  rod(b.paint('glulam'), [0, 0, -GATE_ARCH.reveal - 0.05], [0, 4.2, -GATE_ARCH.reveal - 0.05], 0.04);
  for (const [i, span] of [GATE_ARCH.width + 0.2, 4.3, 5].entries()) {
    const [rise, z] = [[GATE_ARCH.rise + 0.1, 3, 3.9][i], -0.7 + i * 0.35];
    const half = archCurve(span, rise, 10)
      .slice(0, 11)
      .map(([x, y]): Vec2 => [x, y + 2.5]);
    for (const side of SIDES) {
      b.at({ z, yaw: side * QUARTER_TURN }, () =>
        rib(b.paint('glulam', 'larch', 1.3), [[span / 2, -0.2], [span / 2, 1.4], ...half], 0.34, () => 0.2),
      );
      solidPost(b, 0.22, 3, (side * span) / 2, z);
    }
  }
  for (const side of SIDES)
    for (const y of [2.6, 3.4, 4.2]) b.at({ x: side * (2.75 - (y - 2.6) * 0.3), y, z: 0.2 }, () => drawCreeper(b, 1.6));
  b.at({ y: 4.7, z: -0.15, scale: 0.66 }, () => drawInscription(b, gate, 'larch'));
});
