import { fill } from '../../drawing/brush.ts';
import { tint } from '../../drawing/colors.ts';
import { oval, ring, rounded } from '../../drawing/paths.ts';
import { line, type Mark, type Pigment, shape, wash } from '../art/marks.ts';
import type { Shape } from '../attack-schema.ts';
import { bodyOf } from '../rules/ammunition.ts';
import { along, moved } from '../rules/geometry.ts';
import type { Shot } from '../rules/state.ts';
import type { Easel } from './easel.ts';

/** The seven bodies, flying to the right: an outline that fills the square, and the light on it. */
const BODIES: Record<Shape, [outline: string, light: string]> = {
  box: ['M4 4H96V96H4Z', 'M16 16H84L66 34H34V66L16 84Z'],
  cylinder: ['M14 4H86Q108 50 86 96H14Q-8 50 14 4Z', `${oval(82, 50, 9, 34)}M16 20H66V36H16Z`],
  sphere: [ring(50, 50, 48), ring(62, 38, 16)],
  capsule: [rounded(0, 4, 100, 92, 40), rounded(30, 30, 56, 36, 16)],
  prism: ['M100 50L36 2L0 50L36 98Z', 'M86 50L38 20V50Z'],
  cone: ['M100 50L12 2Q-10 50 12 98Z', 'M80 48L18 20L14 44Z'],
  dome: ['M14 2C124 2 124 98 14 98Z', 'M36 18Q74 22 80 50Q62 34 36 34Z'],
};

function marksOf(body: Shape, pigment: Pigment): Mark {
  const [outline, light] = BODIES[body];
  return [line('dark', 20, outline), shape(pigment, outline), wash('pale', light, 0.8)];
}

export function drawShot(easel: Easel, shot: Shot, lag: number): void {
  const { color, speed } = shot.ammunition;
  const { shape: body, width, length } = bodyOf(shot.name, shot.ammunition);
  const pose = { ...moved(shot, along(shot.heading, speed * lag)), turn: shot.heading };
  const trail = Math.min(shot.age, 0.1) * speed + length / 2;
  easel.at(pose, (brush) => {
    fill(brush, tint(easel.palette[color], 0.3), `M0 ${-width / 2}L${-trail} 0L0 ${width / 2}Z`);
  });
  easel.stamp(`${body} ${color}`, marksOf(body, color), length, { ...pose, tall: width / length });
}
