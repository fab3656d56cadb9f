import { divide, lerp, SIDES, smoothstep, TURN } from '../../../core/math.ts';
import { at, type Brush, fill, stroke } from '../../drawing/brush.ts';
import { outward } from '../../drawing/colors.ts';
import { polar, ring } from '../../drawing/paths.ts';
import { ladderOf } from '../rules/modules.ts';
import { upTo } from '../rules/template.ts';
import { drawGear, type Gear } from './gear.ts';
import { around, BARREL, LADDER, SCORE } from './layout.ts';
import { SOOT, shade, stud } from './paint.ts';
import type { Show } from './show.ts';
import type { Studio } from './studio.ts';

/** The wheels beside the barrel, each in mesh with the one before. */
const TRAIN: Gear[] = [
  { x: 34, y: 566, radius: 22 },
  { ...BARREL, radius: BARREL.radius + 6 },
  { x: 190, y: 472, radius: 24 },
];
const COILS = 5;
const ALONG_COIL = divide(300, 0, 1);

/** The barrel: a light for each notch, and a spring that slackens toward the rim. */
export function drawSpring(brush: Brush, studio: Studio, show: Show): void {
  const { palette, version, phrases } = studio;
  const { state, event } = show.machine;
  const wound = (state.spring - (event?.type === 'unwind' ? event.notches * show.progress : 0)) / version.spring;
  const slack = lerp(0.35, 2.2, wound);
  const coil = ALONG_COIL.map((along) => polar(lerp(26, 50, along ** slack), along * COILS * TURN + wound * 9));
  for (const [i, gear] of TRAIN.entries()) {
    drawGear(brush, gear, show.calm ? 0 : (show.travel / 3) * (-1) ** i, shade(palette.metal, i % 2 ? -0.1 : -0.35));
  }
  at(brush, BARREL, () => {
    const face = ring(0, 0, BARREL.radius - 3);
    fill(brush, outward(brush, 0, 0, BARREL.radius, palette.ground, shade(palette.ground, -0.5)), face);
    studio.moulding(brush, face, around(0, 0, BARREL.radius), 3);
    stroke(brush, `${palette.metal}b0`, 1.2, `M${coil.join('L')}`);
    for (const notch of upTo(version.spring)) {
      const angle = (notch * TURN) / version.spring;
      const ink = notch < state.spring ? palette.accent : `${palette.ink}28`;
      stroke(brush, ink, 4.5, `M${polar(53, angle)}L${polar(57, angle)}`);
    }
    fill(
      brush,
      outward(brush, 0, 0, 34, ...['ff', 'ff', 'e0', '00'].map((alpha) => palette.ground + alpha)),
      ring(0, 0, 34),
    );
    studio.letter(brush, `${state.spring}`, { x: 0, y: -7, size: 36, ink: palette.accent });
    studio.letter(brush, phrases.spring, { x: 0, y: 18, size: 14, width: 54 });
  });
}

export function drawLadder(brush: Brush, studio: Studio, show: Show): void {
  const { palette, version } = studio;
  const ladder = ladderOf(version);
  const { rung } = show.machine.state;
  const placeOf = (step: number): number => LADDER.x + (step - (ladder.length - 1) / 2) * LADDER.pitch;
  studio.rail(brush, LADDER, 3);
  for (const side of SIDES) stud(brush, LADDER.x + side * LADDER.halfWidth, LADDER.y, 5, palette.metal);
  for (const [step, multiplier] of ladder.entries()) {
    const current = step === rung;
    at(brush, { x: placeOf(step), y: LADDER.y, scale: current ? 1.15 : 0.92 }, () => {
      at(brush, { glow: current ? palette.accent : SOOT }, () => stud(brush, 0, 0, 19, palette.metal));
      fill(brush, current ? outward(brush, 0, -4, 22, '#ffffff', palette.accent) : palette.ground, ring(0, 0, 16));
      const ink = current ? palette.ground : step < rung ? palette.accent : palette.ink;
      studio.letter(brush, `×${multiplier}`, { x: 0, y: 0, size: 19, width: 27, ink });
    });
  }
}

/** The score runs up as the points fly to it. */
export function drawScore(brush: Brush, studio: Studio, show: Show): void {
  const { state, event } = show.machine;
  const arriving = event?.type === 'score' ? Math.round(event.points * smoothstep(0.4, 1, show.progress)) : 0;
  const place = { x: SCORE.x, y: SCORE.y + 10, size: 36, width: SCORE.width - 16 };
  studio.letter(brush, `${state.score + arriving}`, { ...place, ink: studio.palette.accent });
}
