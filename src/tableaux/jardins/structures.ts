import { divide, lerp, QUARTER_TURN, SIDES, spread, type Vec2, type Vec3 } from '../../core/math.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { closeGate, drawInscription, GATE_ARCH, gateEntries } from '../../visual/decor/gate.ts';
import { drawCreeper } from '../../visual/decor/plants.ts';
import { box, STANDING } from '../../visual/geometry/boxes.ts';
import { rod, spline, tube } from '../../visual/geometry/curved.ts';
import { solidBox, solidPost, steadyLight } from '../../visual/geometry/declare.ts';
import { plate, prism, showPicture } from '../../visual/geometry/faces.ts';
import { rib } from '../../visual/geometry/loft.ts';
import { arc, archCurve } from '../../visual/geometry/outlines.ts';
import { lightbox } from '../../visual/signs/lettered.ts';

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
    b.paint('pane', 'opal').grime = -0.04;
    prism(b, outline, BACK, FRONT, 'none');
    plate(b, [...outline, ...doorway], FRONT);
    b.paint('glulam', 'larch');
    for (const z of divide(3, BACK, FRONT)) {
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
      b.paint('lamp', 'lantern'),
      outline.map(([x, y]): Vec3 => [x * 0.965, y * 0.985, FRONT - 0.14]),
      0.03,
      3,
    );
    tube(
      b.paint('glulam'),
      doorway.map(([x, y]): Vec3 => [x, y, FRONT]),
      0.07,
    );
    b.paint('iron', 'bronze');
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
    b.paint('pane', 'fluorescent').grime = 0.1;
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
        [5, -1.4],
      ])
        steadyLight(b, [side * width * 0.45, y, z], 'opal', 34);
    }
    solidBox(b, [width, height - OPENING.height, 0.2], [0, (height + OPENING.height) / 2, FRONT]);
  },
);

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
  for (const side of SIDES) steadyLight(b, [side * 1.3, 3.6, 1.2], 'lantern', 12, 1);
  b.at({ y: 4.7, z: -0.15, scale: 0.66 }, () => drawInscription(b, gate, 'larch'));
});
