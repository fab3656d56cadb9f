import { clamp, fract, lerp, TURN } from '../../../core/math.ts';
import { hash } from '../../../core/random.ts';
import { fill } from '../../drawing/brush.ts';
import { tint } from '../../drawing/colors.ts';
import { radial, ring } from '../../drawing/paths.ts';
import { MOTIFS } from '../art/motifs.ts';
import { AFTERGLOW } from '../rules/blast.ts';
import { along, moved } from '../rules/geometry.ts';
import type { Arrival, Blast } from '../rules/state.ts';
import type { Warning } from '../rules/warnings.ts';
import { ARRIVAL_TIME } from '../rules/waves.ts';
import type { Easel } from './easel.ts';
import type { Moment } from './moment.ts';

const SIGIL = `${ring(0, 0, 20)}${radial(0, 0, 8, 19, 10)}`;
/** The area of a blast for each motif that it scatters, and the most that one may have. */
const SCATTER = { area: 620, most: 80 } as const;

/** Opens to the right. */
export function sectorPath(radius: number, angle: number): Path2D {
  const path = new Path2D();
  if (angle < TURN - 0.01) path.moveTo(0, 0);
  path.arc(0, 0, radius, -angle / 2, angle / 2);
  path.closePath();
  return path;
}

function zonePath(zone: Warning['zone'], share: number): Path2D {
  if ('angle' in zone) return sectorPath(zone.radius * share, zone.angle);
  const { width, length } = zone;
  return new Path2D(`M0 ${-width / 2}h${length * share}l${width / 2} ${width / 2}l${-width / 2} ${width / 2}H0Z`);
}

/** The zone fills from its origin, and is full when the blow lands. */
export function drawWarning(easel: Easel, { zone, progress }: Warning, color: string): void {
  easel.at({ x: zone.x, y: zone.y, turn: zone.heading, alpha: clamp(0.3 + 4 * progress) }, (brush) => {
    const whole = zonePath(zone, 1);
    fill(brush, tint(color, 0.16), whole);
    fill(brush, tint(color, 0.3), zonePath(zone, progress));
    // The lane of a shot is too thin for an edge.
    if ('width' in zone && zone.width < 20) return;
    brush.strokeStyle = tint(color, 0.85);
    brush.lineWidth = 1.6;
    brush.setLineDash([7, 5]);
    brush.stroke(whole);
  });
}

export function drawArrival(easel: Easel, { x, y, at, kind }: Arrival, time: number): void {
  const progress = clamp(1 - (at - time) / ARRIVAL_TIME);
  easel.at(
    { x, y, turn: 2 * progress, wide: (kind.radius / 15) * lerp(0.3, 1, Math.sqrt(progress)), alpha: 0.7 * progress },
    (brush) => {
      brush.strokeStyle = easel.palette.ink;
      brush.lineWidth = 22 / kind.radius;
      brush.stroke(easel.path(SIGIL));
    },
  );
}

/** A blast that strikes once carries its motifs on its front; one that burns on is filled with a stream of them. */
function scatter(easel: Easel, blast: Blast, age: number, afterglow: number): void {
  const { radius, motif, color, tick_interval } = blast.settings;
  const count = clamp(Math.round((radius * radius * blast.angle) / 2 / SCATTER.area), 12, SCATTER.most);
  const salt = Math.round(blast.x + blast.y);
  for (let i = 0; i < count; i++) {
    const luck = hash(i, salt);
    const depth = tick_interval > 0 ? Math.sqrt(fract(luck + age * 1.1)) : 1 - 0.55 * luck ** 2;
    const heading = blast.heading + blast.angle * ((i + hash(i, salt, 1)) / count - 0.5) * 0.97;
    easel.motif(motif, easel.palette[color], {
      ...moved(blast, along(heading, blast.radius * depth * (0.95 + 0.08 * afterglow))),
      turn: heading + (MOTIFS[motif].tumbles ? 6 * luck + 4 * age : 0),
      wide: lerp(0.55, 1.1, hash(i, salt, 2)) * clamp(0.45 + (blast.radius * depth) / 220, 0, 1.2),
      alpha: (1 - afterglow) * (MOTIFS[motif].alpha ?? 1),
    });
  }
}

/** One that the end of the game cut short fades from `stoppedAt`. */
export function drawBlast(easel: Easel, blast: Blast, { time, stoppedAt, calm }: Moment): void {
  const { x, y, heading, radius, angle, spentAt, settings } = blast;
  if (radius === 0) return;
  const color = easel.palette[settings.color];
  const afterglow = clamp((time - (spentAt ?? stoppedAt)) / AFTERGLOW);
  easel.at({ x, y, turn: heading, alpha: 1 - afterglow }, (brush) => {
    const body = brush.createRadialGradient(0, 0, 0, 0, 0, radius);
    body.addColorStop(0, tint(color, settings.tick_interval > 0 ? 0.3 : 0));
    body.addColorStop(clamp(1 - 60 / radius, 0.4), tint(color, 0.1));
    body.addColorStop(1, tint(color, 0.5));
    brush.fillStyle = body;
    if (!calm) brush.fill(sectorPath(radius, angle));
    brush.strokeStyle = color;
    brush.lineWidth = 2.5;
    brush.beginPath();
    brush.arc(0, 0, radius, -angle / 2, angle / 2);
    brush.stroke();
  });
  scatter(easel, blast, time - blast.bornAt, afterglow);
}
