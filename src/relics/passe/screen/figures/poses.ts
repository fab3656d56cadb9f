/** A figure seen from the side, facing right. Lengths are in the picture's units, and y goes down. */
const guard = {
  /** Above the floor. */
  hip: 92,
  lean: 0.06,
  /** The feet, from under the hip. */
  front: 40,
  back: -42,
  /** The hands, from the shoulder. */
  handX: 48,
  handY: 30,
  offX: -14,
  offY: 50,
  weapon: -0.62,
  /** Of the whole body, about the hip. */
  tilt: 0,
};

export type Pose = typeof guard;

export const POSES = {
  guard,
  windUp: { ...guard, hip: 96, lean: -0.14, front: 48, back: -32, handX: 16, handY: -40, weapon: -2.3 },
  thrust: {
    ...guard,
    hip: 68,
    lean: 0.36,
    front: 58,
    back: -84,
    handX: 70,
    handY: -8,
    offX: -68,
    offY: 18,
    weapon: -0.16,
  },
  cut: { ...guard, hip: 76, lean: 0.42, front: 52, back: -74, handX: 66, handY: 8, offX: -56, offY: 36, weapon: -0.5 },
  parry: {
    ...guard,
    hip: 82,
    lean: 0.16,
    front: 50,
    back: -58,
    handX: 66,
    handY: 6,
    offX: -30,
    offY: 46,
    weapon: -0.95,
  },
  hit: {
    ...guard,
    hip: 90,
    lean: -0.5,
    front: 56,
    back: -30,
    handX: 44,
    handY: -30,
    offX: -50,
    offY: 46,
    weapon: -1.5,
  },
  down: {
    ...guard,
    hip: 20,
    lean: 0,
    front: 14,
    back: -6,
    handX: 4,
    handY: 66,
    offX: -8,
    offY: -60,
    weapon: 1.5,
    tilt: -1.5,
  },
  kneel: { ...guard, hip: 56, lean: 0.34, front: 46, back: -62, handX: 44, handY: 48, offX: 8, offY: 56, weapon: 0.55 },
  salute: {
    ...guard,
    hip: 106,
    lean: -0.06,
    front: 22,
    back: -20,
    handX: 42,
    handY: -52,
    offX: -22,
    offY: 48,
    weapon: -1.15,
  },
  run: { ...guard, hip: 90, lean: 0.4, front: 50, back: -50, handX: 30, handY: 34, offX: -44, offY: 24, weapon: -1.1 },
} satisfies Record<string, Pose>;
