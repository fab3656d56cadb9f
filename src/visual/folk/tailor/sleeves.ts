import { lerp, smoothstep } from '../../../core/math.ts';
import { BONE } from '../body/bones.ts';
import { LIMB } from '../body/form.ts';
import { bump, curve, table } from '../drawing/curves.ts';
import type { Cutter } from '../drawing/cutter.ts';
import type { Stitch } from '../drawing/grid.ts';
import type { Choice } from '../dress.ts';
import { type Fitting, withShade } from './fitting.ts';
import { mainCloth } from './outfit.ts';

interface Sleeve {
  /** Its room, by the level of the arm. The last is where it ends. */
  room: string;
  /** How high its head stands over the shoulder. */
  head: number;
  /** A cuff of its own cloth or of the trim, as levels and room. */
  cuff?: string;
  /** Whether the shirt shows beyond it. */
  shirt?: boolean;
}

const SLEEVES: Record<Choice<'sleeves'>, Sleeve> = {
  fitted: { room: '0 0.004, 4 0.011, 7.7 0.012', head: 0.042, shirt: true },
  loose: { room: '0 0.005, 3 0.018, 6.5 0.024, 7.3 0.008, 7.8 0.006', head: 0.042 },
  wide: { room: '0 0.005, 3 0.016, 5 0.034, 6.8 0.058', head: 0.042, shirt: true, cuff: '6.3 0.056, 6.85 0.063' },
  puffed: { room: '0 0.012, 1 0.027, 2 0.03, 3 0.014, 4 0.008, 7.6 0.007', head: 0.052, shirt: true },
  cuffed: { room: '0 0.004, 4 0.014, 6.8 0.02', head: 0.042, shirt: true, cuff: '5 0.04, 6.9 0.03, 6.95 0.015' },
  rolled: { room: '0 0.005, 3 0.016, 4.4 0.014, 4.7 0.024, 5.1 0.024, 5.3 0.006', head: 0.042 },
  padded: { room: '0 0.016, 1 0.016, 4 0.02, 6.6 0.022, 7.3 0.007, 7.8 0.005', head: 0.058 },
};

/** The height above which a sleeve hides the arm. */
export function cuffHeight({ outfit, body }: Fitting): number {
  const { room, shirt } = SLEEVES[outfit.sleeves];
  return body.arm.y(shirt ? 7.6 : (table(room).at(-1)?.[0] ?? 0) - 0.4);
}

/** The left sleeve. */
export function cutSleeve(c: Cutter, fit: Fitting): void {
  const { outfit, body, size } = fit;
  const { room, head, cuff, shirt } = SLEEVES[outfit.sleeves];
  const [roomAt, keys] = [curve(room), table(room).map(([level]) => level)];
  const end = keys[keys.length - 1];

  function at(turn: number, level: number, ease: number): Stitch {
    const crease = Math.sin(level * 5.2 + Math.sin(turn + outfit.quirk * 6) * 2) * bump(level, LIMB.bend + 0.4, 1.8);
    const gather = Math.sin(turn * 6) * smoothstep(0.02, 0.04, ease);
    const [x, y, z] = body.arm.at(level, turn, (ease + crease * 0.003 + gather * 0.004) * size);
    const bone = BONE.collar + lerp(0.75, 1, smoothstep(0, 1.5, level)) + smoothstep(3.2, 4.8, level);
    return [
      x,
      y,
      z,
      bone,
      1 + crease * 0.16 + gather * 0.16 - 0.3 * Math.max(-Math.sin(turn), 0) * smoothstep(5, 2, level),
    ];
  }
  /** Above the shoulder it closes in a dome, which leans on the bodice. */
  function dome(turn: number, up: number): Stitch {
    const [x, y, z] = at(turn, 0, roomAt(0));
    const { shoulder } = body.joints;
    const closed = 1 - Math.cos(up * 1.57);
    return [
      lerp(x, shoulder.x - 0.065 * size, closed),
      y + (Math.sin(up * 1.57) * 0.6 + up * 0.55) * head * size,
      lerp(z, shoulder.z, closed),
      BONE.collar + 0.75 * (1 - up),
    ];
  }
  const levels = [...new Set([...keys, 1, 2, 3.2, 3.6, 4, 4.4, 4.8, 5.4, 6])]
    .filter((level) => level <= end)
    .sort((a, b) => a - b);
  mainCloth(c, outfit).tube(12, [-1, -0.7, -0.35, ...levels], (turn, level) =>
    level < 0 ? dome(turn, -level) : at(turn, level, roomAt(level)),
  );
  if (c.level > 2) return;

  if (cuff) {
    if (outfit.trim) c.paint('creased', outfit.trim, 'silk');
    else mainCloth(c, outfit, 'plain', 0.75);
    c.tube(12, table(cuff), (turn, [level, ease]) => at(turn, level, ease + c.clearance));
  }
  if (!shirt) return;
  const frilled = outfit.sleeves === 'cuffed' || outfit.cut.petticoat;
  c.paint(frilled ? 'lace' : 'plain', 'linen');
  c.tube(10, [end - 1.2, end, 7.95], (turn, level) =>
    withShade(at(turn, level, level > 7.9 && frilled ? 0.026 : 0.005), level < end ? 0.3 : 1),
  );
}
