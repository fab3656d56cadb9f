import { fract, smoothstep, TURN } from '../../../core/math.ts';
import { hash } from '../../../core/random.ts';
import { fill } from '../../drawing/brush.ts';
import { MOTIFS, type MotifName } from '../art/motifs.ts';
import { ARENA, along, moved, type Sector, type Spot, spotOf } from '../rules/geometry.ts';
import { multiplierOf } from '../rules/score.ts';
import type { Actor, Arena, Happening } from '../rules/state.ts';
import type { Easel } from './easel.ts';
import { sectorPath } from './zones.ts';

/** Something brief that the rules do not know of. It is drawn from its progress alone, from 0 to 1. */
export interface Flourish {
  lasts: number;
  draw(easel: Easel, progress: number): void;
}

const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

const burst = (at: Spot, motif: MotifName, color: string, count: number, reach: number): Flourish => ({
  lasts: 0.25 + reach / 160,
  draw(easel, progress) {
    for (let i = 0; i < count; i++) {
      const turn = ((i + hash(i, at.x)) * TURN) / count;
      const spot = moved(at, along(turn, reach * (0.6 + 0.4 * hash(i, at.y)) * easeOut(progress)));
      easel.motif(motif, color, { ...spot, turn, wide: 0.7 * (1 - progress ** 2) });
    }
  },
});

const caption = ({ x, y }: Spot, text: string, color: string, size: number): Flourish => ({
  lasts: 0.9,
  draw: (easel, progress) =>
    easel.at({ x, y: y - 24 - 26 * easeOut(progress), alpha: 1 - smoothstep(0.6, 1, progress) }, () =>
      easel.letter(text, { size, color, outline: easel.palette.dark }),
    ),
});

const tumble = ({ x, y, kind, facing }: Actor): Flourish => ({
  lasts: 0.25 + kind.size / 300,
  draw(easel, progress) {
    const side = Math.cos(facing) < 0 ? -1 : 1;
    const pose = { x, y: y - kind.size * 0.15 - 24 * easeOut(progress), turn: -2.5 * side * progress };
    easel.figure(kind.figure, kind.size, { ...pose, wide: side * (1 - progress ** 2), alpha: 1 - progress });
  },
});

const swipe = ({ x, y, heading, radius, angle }: Sector, color: string): Flourish => ({
  lasts: 0.25,
  draw: (easel, progress) =>
    easel.at({ x, y, turn: heading - (angle / 2) * (1 - easeOut(progress)), alpha: 0.7 * (1 - progress) }, (brush) => {
      fill(brush, color, sectorPath(radius, angle * easeOut(progress)));
    }),
});

export function flourishesOf({ palette, version }: Easel, arena: Arena, happening: Happening): Flourish[] {
  switch (happening.what) {
    case 'hurt':
      return [
        happening.side === 'hero'
          ? burst(happening.at, 'sparks', palette.red, 12, 60)
          : burst(happening.at, 'sparks', palette.gold, 3, 24),
      ];
    case 'healed':
      return [
        burst(happening.at, 'leaves', palette.green, 8, 50),
        ...(happening.side === 'hero'
          ? [caption(happening.at, `+${Math.ceil(happening.amount)}`, palette.pale, 26)]
          : []),
      ];
    case 'fell': {
      const { creature, points } = happening;
      const { size } = creature.kind;
      return [
        tumble(creature),
        burst(spotOf(creature), version.weather, palette.gold, Math.round(size / 7), size * 0.75),
        caption(creature, `${points}`, palette.pale, 14 + size / 7),
      ];
    }
    case 'token':
      return happening.raised
        ? [
            burst(happening.at, 'sparks', palette.gold, 12, 70),
            caption(happening.at, `×${multiplierOf(arena)}`, palette.gold, 40),
          ]
        : [];
    case 'ended':
      if (arena.ending === 'fallen')
        return [tumble(arena.hero), burst(arena.hero, version.weather, palette.pale, 20, 140)];
      return [
        burst(arena.hero, 'sparks', palette.gold, 36, 330),
        burst(arena.hero, version.weather, palette.accent, 24, 220),
      ];
    case 'swipe':
      return [swipe(happening.at, palette.red)];
    default:
      return [];
  }
}

/** A few motes that cross the picture, computed from the time alone. */
export function drawWeather(easel: Easel, time: number): void {
  const { weather } = easel.version;
  const color = easel.palette[weather === 'leaves' || weather === 'sparks' ? 'gold' : 'pale'];
  for (let i = 0; i < 14; i++) {
    const way = fract(hash(i) + time * (0.02 + 0.03 * hash(i, 1)));
    easel.motif(weather, color, {
      x: way * ARENA.width,
      y: hash(i, 2) * ARENA.height + 24 * Math.sin(time * 0.7 + i),
      turn: MOTIFS[weather].tumbles ? time + i : 0.4 * Math.cos(time * 0.7 + i),
      wide: 0.3 + 0.3 * hash(i, 3),
      alpha: 0.6 * Math.sin(way * Math.PI),
    });
  }
}
