import { divide, lerp, planar, smoothstep, TURN } from '../../../core/math.ts';
import { TRUNK } from '../body/form.ts';
import { curve } from '../drawing/curves.ts';
import type { Cutter } from '../drawing/cutter.ts';
import type { Stitch } from '../drawing/grid.ts';
import type { Fitting } from './fitting.ts';

/** By the length from the neck: how far the cloth has come out over the shoulders, and how far it has dropped. */
const OUT = curve('0 0, 0.05 0.3, 0.11 0.7, 0.16 0.93, 0.22 1');
const DROP = curve('0 0, 0.05 0.018, 0.11 0.042, 0.16 0.085, 0.22 0.15, 2 1.93');

/** A point of what is thrown over the shoulders, arms and all, so far down from the neck. */
export function capeAt(fit: Fitting, down: number, turn: number, ripple: number, lift = 0): Stitch {
  const { body, size, outfit } = fit;
  const { trunk, joints } = body;
  const centre = trunk.z(TRUNK.shoulder);
  const reachOf = ([x, , z]: Stitch): number => planar(x, z - centre);
  const y = trunk.y(TRUNK.neck) + (0.012 - DROP(down) - 0.012 * (1 + Math.cos(turn))) * size + lift;
  const sleeve =
    body.arm.radius(0, TURN / 4) + (outfit.sleeves === 'puffed' || outfit.sleeves === 'padded' ? 0.055 : 0.032);
  const chest = Math.max(
    reachOf(fit.bodice(TRUNK.armpit, turn)),
    down > 0.16 ? reachOf(fit.bodice(TRUNK.bust, turn)) : 0,
  );
  const [wide, deep] = [joints.shoulder.x + sleeve, trunk.radius(TRUNK.armpit, 0) + 0.035];
  const arms = (Math.abs(Math.sin(turn) / wide) ** 2.6 + Math.abs(Math.cos(turn) / deep) ** 2.6) ** (-1 / 2.6);
  const hanging = Math.max(chest + 0.016, arms) + Math.max(down - 0.2, 0) * 0.09;
  const over = y < fit.waist ? Math.max(hanging, reachOf(fit.skirt(y, turn, 0.03 + ripple, 0))) : hanging;
  const fold = Math.sin(turn * 11 + 1.3 * Math.sin(turn * 3 + outfit.quirk * 9)) * smoothstep(0.08, 0.6, down) ** 0.6;
  const radius = lerp(reachOf(fit.bodice(TRUNK.neck, turn, 0.012)), over, OUT(down)) + fold * ripple + lift;
  return [Math.sin(turn) * radius, y, centre + Math.cos(turn) * radius, fit.boneAt(y), 1 + fold * ripple * 18];
}

/** Clasped at the throat, and thrown back from the arms. */
export function cutCape(c: Cutter, fit: Fitting): void {
  const { cape, cut, fabric, piping } = fit.outfit;
  if (!cape) return;
  const length = cut.hem > 0.7 ? 0.72 : cut.hem > 0.2 ? 1 : 1.2;
  const edge = curve('0 0.1, 0.1 0.5, 0.2 1.15, 0.36 1.85, 1.2 2.05');
  const at = (u: number, down: number, lift = 0): Stitch =>
    capeAt(fit, down, lerp(edge(down), TURN - edge(down), u), c.level < 2 ? 0.018 : 0, c.clearance * 3 + lift);
  c.paint(fabric === 'quilted' ? fabric : 'draped', cape);
  c.sheet(28, [0, 0.05, 0.11, 0.16, 0.22, ...divide(5, 0.32, length)], (u, down) => at(u, down));
  if (piping && c.level < 3)
    c.paint('plain', piping, 'glow').sheet(28, [length - 0.03, length - 0.016], (u, down) => at(u, down, c.clearance));
}
