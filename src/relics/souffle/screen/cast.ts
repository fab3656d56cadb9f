import { clamp, planar, QUARTER_TURN, smoothstep, TURN } from '../../../core/math.ts';
import { stroke } from '../../drawing/brush.ts';
import { tint } from '../../drawing/colors.ts';
import { FIGURES } from '../art/figures/index.ts';
import { glow } from '../art/marks.ts';
import { moved, type Spot } from '../rules/geometry.ts';
import { breathCharge } from '../rules/hero.ts';
import { type Actor, type Arena, everyone, type Pickup } from '../rules/state.ts';
import type { SouffleVersion } from '../schema.ts';
import type { Easel } from './easel.ts';
import type { Moment } from './moment.ts';

const HALO = glow('pale', 50, 50, 62, 0.3);
const HALO_RADIUS = 34;
/** How far above its place on the floor a figure's centre is, as a share of its size. */
const LIFT = { walks: 0.18, floats: 0.1, stands: 0.24, turns: 0 } as const;

function drawShadow({ brush, palette }: Easel, x: number, y: number, radius: number): void {
  brush.fillStyle = tint(palette.dark, 0.16);
  brush.beginPath();
  brush.ellipse(x, y, radius, radius * 0.34, 0, 0, TURN);
  brush.fill();
}

function drawHealth(easel: Easel, { health, kind }: Actor, x: number, y: number): void {
  const { dark, red } = easel.palette;
  const width = kind.size * 0.5;
  easel.at({ x: x - width / 2, y }, (brush) => {
    stroke(brush, dark, 6, `M0 0H${width}`);
    stroke(brush, red, 3, `M0 0H${(width * health) / kind.health}`);
  });
}

/** Marks the hero out in a crowd, and closes as his breath comes back. */
function drawHalo(easel: Easel, arena: Arena, at: Spot): void {
  const charge = breathCharge(arena);
  easel.stamp('halo', HALO, 3 * HALO_RADIUS, at);
  easel.at({ ...at, turn: QUARTER_TURN, alpha: charge === 1 ? 0.9 : 0.4 }, (brush) => {
    brush.strokeStyle = easel.palette.accent;
    brush.lineWidth = 2.5;
    brush.beginPath();
    brush.arc(0, 0, HALO_RADIUS, -charge * Math.PI, charge * Math.PI);
    brush.stroke();
  });
}

/** A figure strides only while it moves, leans into its way, grows as it arrives and is squashed by a wound. */
function drawBody(easel: Easel, actor: Actor, { time, lag }: Moment, alpha = 1): void {
  const { kind, velocity, facing } = actor;
  const { stance } = FIGURES[kind.figure];
  const { x, y } = moved(actor, velocity, lag);
  const still = stance === 'walks' && planar(velocity.x, velocity.y) < 8;
  const cycle = still ? 0 : (time - actor.bornAt) * clamp(130 / kind.size, 0.8, 2.4);
  const bob = { walks: -Math.abs(Math.sin(cycle * TURN)), floats: Math.sin(cycle * 2), stands: 0, turns: 0 }[stance];
  const squash = 0.22 * (1 - smoothstep(0, 0.2, time - actor.hurtAt));
  const grown = actor.side === 'hero' ? 1 : smoothstep(-0.1, 0.2, time - actor.bornAt);
  const side = stance !== 'turns' && Math.cos(facing) < 0 ? -1 : 1;
  const pose = {
    x,
    y: y - kind.size * LIFT[stance] + 2.5 * bob,
    turn: stance === 'turns' ? facing : clamp(velocity.x / 1800, -0.2, 0.2),
    wide: side * grown * (1 + squash),
    tall: grown * (1 - squash),
    alpha,
  };
  easel.figure(kind.figure, kind.size, pose, cycle);
}

function drawActor(easel: Easel, arena: Arena, actor: Actor, moment: Moment): void {
  const { figure, size, health } = actor.kind;
  const { x, y } = moved(actor, actor.velocity, moment.lag);
  const isHero = actor === arena.hero;
  const spared = isHero && moment.time < actor.hurtAt + arena.hero.kind.grace;
  if (isHero) drawHalo(easel, arena, { x, y });
  if (FIGURES[figure].stance === 'walks') drawShadow(easel, x, y + size * 0.26, size * 0.3);
  if (!spared) drawBody(easel, actor, moment);
  if (!isHero && actor.health < health) drawHealth(easel, actor, x, y + size * 0.4);
}

function drawObstacle(easel: Easel, { figure, size, x, y }: SouffleVersion['obstacles'][number], time: number): void {
  const { stance } = FIGURES[figure];
  const turn = stance === 'turns' ? x + time * 0.15 : 0;
  if (stance === 'stands') drawShadow(easel, x + 2, y + size * 0.13, size * 0.26);
  easel.figure(figure, size, { x, y: y - size * LIFT[stance], turn }, time * 0.7);
}

export function drawPickup(easel: Easel, { what, x, y, until }: Pickup, time: number): void {
  const pose = { x, y: y + 2.5 * Math.sin(4 * (time - until)), wide: smoothstep(-0.6, 1.5, until - time) };
  if (what === 'token') easel.figure(easel.version.token, 22, pose);
  else easel.figure('flask', 42, pose);
}

/** Everyone and everything that stands on the floor, from the back to the front. */
export function drawCast(easel: Easel, arena: Arena, moment: Moment): void {
  const actors = everyone(arena).filter(({ health }) => health > 0);
  for (const each of [...arena.version.obstacles, ...actors].sort((a, b) => a.y - b.y)) {
    if ('kind' in each) drawActor(easel, arena, each, moment);
    else drawObstacle(easel, each, moment.time);
  }
  // The hero's ghost shows through whatever hides him, and is all that is seen of him just after a wound.
  if (arena.hero.health > 0) drawBody(easel, arena.hero, moment, 0.55);
}
