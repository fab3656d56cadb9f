import { clamp, lerp, QUARTER_TURN, SIDES, type Vec2 } from '../../../core/math.ts';
import { ramp } from '../../../visual/signs/pen.ts';
import { at, type Brush, fill, stroke, within } from '../../drawing/brush.ts';
import { outward } from '../../drawing/colors.ts';
import { ring } from '../../drawing/paths.ts';
import type { Costume, Piece } from './costumes.ts';
import { drawGear } from './gear.ts';
import { CRANK, NICHE } from './layout.ts';
import { mirrored, SOOT, shade, stud, wire } from './paint.ts';

interface Pose {
  /** How far the clockwork has run. */
  travel: number;
  /** From -1, downcast, to 1, delighted. */
  mood: number;
  /** Seconds, for the sway and the blink. */
  time: number;
}

const WAIST = { x: NICHE.x, y: NICHE.floor - 164 };
const BONE = 38;
const HEAD = 'M0 -27Q23 -27 22 0Q20 24 0 28';

function drawPieces(brush: Brush, pieces: Piece[]): void {
  for (const [color, half] of pieces) {
    const shape = mirrored(half);
    const tones = [-0.3, 0.22, 0, -0.38, -0.55].map((by) => shade(color, by));
    fill(brush, ramp(brush.createLinearGradient(-56, 0, 64, 0), ...tones), shape);
    stroke(brush, shade(color, -0.72), 1.1, shape);
  }
}

function drawFace(brush: Brush, { eyes }: Costume, { mood, time }: Pose): void {
  const open = time % 4.3 > 4.15 ? 0.15 : 1 + Math.min(mood, 0) * 0.5;
  for (const side of SIDES) {
    if (!eyes) fill(brush, outward(brush, side * 12, 9, 8, '#e0505070', '#e0505000'), ring(side * 12, 9, 8));
    at(brush, { x: side * 9, y: -2, scale: [1, open], glow: eyes }, () => {
      wire(brush, eyes ?? '#fffaf0', eyes ? 2 : 3, ring(0, 0, eyes ? 4.5 : 2.6));
      fill(brush, eyes ? '#ffffff' : '#2b1d18', ring(eyes ? 0 : 1, 0, eyes ? 3.6 : 2.7));
    });
    stroke(
      brush,
      '#4a2c1c',
      1.3,
      `M${side * 5} ${-11 - Math.abs(mood) * 2}q${side * 5} -3 ${side * 10} ${2 - mood * 2}`,
    );
  }
  // The jaw is hinged, as a puppet's is.
  stroke(brush, `${SOOT}48`, 0.8, 'M1 0L3 8H-1M-7 18V26M7 18V26');
  fill(brush, eyes ?? '#b52c40', `M-7 15Q0 ${16 + mood * 2} 7 15Q0 ${24 + Math.min(mood * 4, mood * 14)} -7 15`);
}

/** Two bones of one length, with the elbow kept low. */
function drawArm(brush: Brush, { sleeve, cuff, skin }: Costume, side: number, [x, y]: Vec2, metal: string): void {
  const [fromX, fromY] = [side * 36, -62];
  const bend = Math.acos(clamp(Math.hypot(x - fromX, y - fromY) / (2 * BONE)));
  const heading = Math.atan2(y - fromY, x - fromX) + side * bend;
  const [elbowX, elbowY] = [fromX + Math.cos(heading) * BONE, fromY + Math.sin(heading) * BONE];
  const limb = (startX: number, startY: number, angle: number, pieces: Piece[]): void =>
    at(brush, { x: startX, y: startY, turn: angle - QUARTER_TURN }, () => drawPieces(brush, pieces));
  limb(fromX, fromY, heading, [[sleeve, 'M0 -12Q14 -12 13 6Q9 22 7 38H0']]);
  limb(elbowX, elbowY, Math.atan2(y - elbowY, x - elbowX), [
    [sleeve, 'M0 -6Q9 -6 8 8L6 27H0'],
    [skin, 'M0 28H4Q9 36 6 43Q3 46 0 46'],
    [cuff, 'M0 22H7L10 30H0'],
  ]);
  stud(brush, elbowX, elbowY, 4, metal);
  stud(brush, fromX, fromY, 4, metal);
}

function drawHeart(brush: Brush, travel: number, metal: string): void {
  const porthole = ring(0, -38, 16);
  fill(brush, SOOT, porthole);
  within(brush, porthole, () => {
    drawGear(brush, { x: -6, y: -33, radius: 13 }, travel / 3, metal);
    drawGear(brush, { x: 9, y: -46, radius: 9 }, -travel / 3, shade(metal, 0.4));
  });
  wire(brush, metal, 2.5, porthole);
}

/** The automaton: one hand on the crank, and in the other something to raise when it scores. */
export function drawPuppet(brush: Brush, costume: Costume, pose: Pose, metal: string): void {
  const { travel, mood, time } = pose;
  const turned = travel / 34;
  const hub: Vec2 = [CRANK.x - WAIST.x, CRANK.y - WAIST.y];
  const handle: Vec2 = [hub[0] + Math.sin(turned) * CRANK.radius, hub[1] - Math.cos(turned) * CRANK.radius];
  const raised: Vec2 = [lerp(-72, -68, mood), lerp(-24, -88, Math.max(mood, -0.35)) + Math.sin(time * 1.3) * 2];
  const head = { y: -104, turn: Math.sin(time * 0.9) * 0.04 - mood * 0.1 };
  at(brush, WAIST, () => {
    drawGear(brush, { x: hub[0], y: hub[1], radius: 26 }, turned * 26, metal);
    at(brush, head, () => drawPieces(brush, costume.hair));
    drawPieces(brush, costume.body);
    drawHeart(brush, travel, metal);
    at(brush, head, () => {
      drawPieces(brush, [[costume.skin, HEAD]]);
      drawFace(brush, costume, pose);
      drawPieces(brush, costume.hat);
    });
    at(brush, { x: raised[0], y: raised[1], turn: Math.sin(time * 9) * 0.2 * Math.max(mood, 0) }, () =>
      drawPieces(brush, costume.prop),
    );
    drawArm(brush, costume, -1, raised, metal);
    drawArm(brush, costume, 1, handle, metal);
  });
}
