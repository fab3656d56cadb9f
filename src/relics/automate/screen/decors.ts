import type { Typeface } from '../../../visual/textures/drawn-texture.ts';
import { radial, rays, ring } from '../../drawing/paths.ts';
import type { Decor } from '../schema.ts';

/** The ornament of an age, as SVG path data. A "half" is the right half of a figure that is then mirrored. */
export interface Ornament {
  face: Typeface;
  /** Its lines are tubes of light. */
  luminous?: true;
  /** So are its symbols, on dark glass. */
  neonSymbols?: true;
  /** The radius of the corners of its panels. */
  rounding: number;
  /** Half of the niche's head, from its apex at 0 0 to its side at 88 120. */
  arch: string;
  /** Half of the wirework under the arch. */
  tracery: string;
  /** Half of the view behind the automaton, standing on 0 0. */
  view: string;
  /** Half of the motif that the case is covered in, within 20 of the origin. */
  motif: string;
  /** Wirework for an upper left corner, within 80 of it. */
  corner: string;
  /** The right end of a name plate, from 0 -20 to 0 20. */
  plateEnd: string;
  /** What a symbol is set in, within 48 of the origin. */
  medal: string;
}

export const ORNAMENTS: Record<Decor, Ornament> = {
  gothic: {
    face: 'antique',
    rounding: 2,
    arch: 'M0 0C10 34 88 40 88 120',
    tracery: `M0 62C8 80 40 74 46 104C66 92 84 108 86 136M46 104C50 84 56 72 62 62M0 62V54${ring(0, 42, 11)}${ring(30, 58, 8)}`,
    view: 'M0 0H90V-150H80V-200L68 -246L56 -200V-132H48V-142H40V-132H32V-142H24V-132H0Z',
    motif: 'M0 -11C7 -11 7 -5 5 -5C13 -8 13 8 5 5C7 5 7 11 0 11M0 -20L20 0L0 20',
    corner: `M0 74C4 36 36 4 74 0M10 44Q4 30 14 30M44 10Q30 4 30 14${ring(12, 12, 6)}${ring(22, 12, 4)}${ring(12, 22, 4)}`,
    plateEnd: 'H20L8 0L20 20H0',
    medal: 'M0 -47Q20 -40 42 -44C46 6 34 34 0 49C-34 34 -46 6 -42 -44Q-20 -40 0 -47Z',
  },
  celestial: {
    face: 'antique',
    rounding: 4,
    arch: 'M0 8A88 88 0 0 1 88 96V120',
    tracery:
      'M0 96H88M0 80V22M5 81L22 26M10 83L42 35M14 87L59 51M16 92L70 72M0 20Q12 14 23 24Q36 22 43 34Q58 36 60 50Q73 56 71 71Q82 82 76 96M0 80A16 16 0 0 1 16 96',
    view: 'M0 0H90V-130H84C86 -170 80 -196 76 -206C72 -196 66 -170 68 -130H60V-160C60 -200 30 -216 0 -220Z',
    motif: 'M0 -9L2 -2L9 0L2 2L0 9M20 18V22',
    corner: `M0 80Q8 8 80 0M4 48Q22 22 48 4${ring(17, 17, 5)}${rays(17, 17, 8, 13, 8)}`,
    plateEnd: 'V-9L18 -18V18L0 9V20',
    medal: ring(0, 0, 46),
  },
  baroque: {
    face: 'antique',
    rounding: 14,
    arch: 'M0 6C26 6 34 18 42 30C70 22 76 40 72 56C88 62 88 80 88 120',
    tracery: `M0 52C16 70 44 66 52 48C56 36 40 34 40 44M52 48C52 84 70 96 86 92M68 92C60 108 80 116 80 104M0 44C10 36 10 26 0 16M4 48C26 46 26 26 14 30${ring(0, 68, 3)}`,
    view: 'M0 0H90V-110H76V-128C94 -134 88 -160 78 -162C88 -176 78 -190 72 -190C66 -190 56 -176 66 -162C56 -160 50 -134 68 -128V-110H0Z',
    motif: 'M0 -13C5 -7 4 -2 1 3C5 -6 14 -3 9 3M0 4H5M1 5Q3 9 0 12',
    corner:
      'M2 80C-4 50 24 52 22 36C20 24 4 28 10 38M80 2C50 -4 52 24 36 22C24 20 28 4 38 10M22 22L4 4M22 22Q6 22 2 14M22 22Q22 6 14 2M4 62Q16 64 14 74M62 4Q64 16 74 14',
    plateEnd: 'C10 -20 6 -10 12 -9C22 -8 22 8 12 9C6 10 10 20 0 20',
    medal:
      'M0 -49C12 -49 14 -42 22 -41C38 -44 44 -32 41 -20C49 -8 49 8 41 20C44 32 38 44 22 41C14 42 12 49 0 49C-12 49 -14 42 -22 41C-38 44 -44 32 -41 20C-49 8 -49 -8 -41 -20C-44 -32 -38 -44 -22 -41C-14 -42 -12 -49 0 -49Z',
  },
  iron: {
    face: 'slab',
    rounding: 8,
    arch: 'M0 8Q56 8 88 46V120',
    tracery: 'M0 40Q58 40 86 96M0 10L14 41L30 12L40 49L58 23L62 63L80 40L77 81M0 40V56',
    view: 'M0 0H90V-140H80L77 -262H80V-268H64V-262H67L64 -150L44 -172V-150L22 -172V-150L0 -172Z',
    motif: `M0 -20H20V20H0${ring(14, -14, 1.4)}${ring(14, 14, 1.4)}`,
    corner: `M0 70Q6 6 70 0M0 0L20 20${ring(11, 28, 5)}${ring(28, 11, 5)}`,
    plateEnd: 'H4A10 10 0 0 0 14 -10V10A10 10 0 0 0 4 20H0',
    medal: 'M-26 -45H26L45 -26V26L26 45H-26L-45 26V-26Z',
  },
  nouveau: {
    face: 'nouveau',
    rounding: 26,
    arch: 'M0 6C60 6 98 36 92 80Q88 100 88 120',
    tracery:
      'M86 170C60 120 92 84 60 54C40 36 10 44 0 66M60 54C76 84 42 92 42 74C42 64 54 64 54 72M0 52C14 40 12 24 0 14M8 44C30 40 34 26 30 14M80 130C58 128 56 112 60 102C72 106 78 118 80 130',
    view: 'M0 0H90V-150C90 -176 80 -186 72 -188L70 -214L68 -188C60 -186 50 -176 50 -150V-132H44V-146H38V-132L30 -118H0Z',
    motif: 'M0 20C0 8 18 8 16 -6C14 -16 4 -12 0 -20M0 6C6 0 6 -6 0 -10',
    corner:
      'M0 80C14 56 -6 30 14 14C30 -6 56 14 80 0M14 14C32 14 40 30 30 32C32 40 14 32 14 14M4 54C14 52 18 44 16 38M54 4C52 14 44 18 38 16',
    plateEnd: 'C20 -24 24 -6 12 2C6 8 14 20 0 20',
    medal: 'M0 -49C30 -48 48 -28 46 0C44 26 18 36 0 49C-18 36 -44 26 -46 0C-48 -28 -30 -48 0 -49Z',
  },
  neon: {
    face: 'modern',
    luminous: true,
    neonSymbols: true,
    rounding: 12,
    arch: 'M0 8H52L88 44V120',
    tracery: 'M0 24H44L72 52V90M0 38H22M34 38H38L58 58',
    view: 'M0 0H90V-190H78V-216H66V-160H58V-184H46V-140H30V-170H0Z',
    motif: 'M0 -20H20V20H0',
    corner: `M4 72V30L30 4H72M14 50V34L34 14H50${ring(8, 8, 3)}`,
    plateEnd: 'H18L4 20H0',
    medal: 'M-30 -44H30Q44 -44 44 -30V30Q44 44 30 44H-30Q-44 44 -44 30V-30Q-44 -44 -30 -44Z',
  },
  crystal: {
    face: 'rounded',
    luminous: true,
    rounding: 34,
    arch: 'M0 4C40 4 88 50 88 120',
    tracery:
      'M86 180C80 110 50 60 0 44M72 124C52 124 44 110 44 98C58 100 68 110 72 124M50 80C50 62 56 52 62 48M34 64C26 48 28 30 34 22C42 34 42 50 34 64',
    view: 'M0 0H90V-150H84V-176H88C88 -200 82 -240 72 -250C62 -240 56 -200 56 -176H60V-140C40 -170 20 -176 0 -176Z',
    motif: 'M0 -13L12 -7V7L0 13M12 7L20 12M12 -7L20 -12M0 13V20M0 -13V-20',
    corner: `M6 84C10 40 40 10 84 6M24 36C10 32 8 20 10 10C20 8 32 10 36 24M10 10L30 30`,
    plateEnd: 'A20 20 0 0 1 0 20',
    medal: radial(0, 0, 3, 51, 51),
  },
};
