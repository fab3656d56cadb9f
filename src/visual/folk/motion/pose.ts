import { Vector3 } from 'three';
import { lerp } from '../../../core/math.ts';
import type { Fitting } from '../tailor/fitting.ts';

export const [LEFT, RIGHT] = [0, 1];

export class Hand {
  /** Of the wrist, in the frame of the chest. */
  readonly place = new Vector3();
  /** Or in the figure's, to the extent of `anchored`. */
  readonly anchor = new Vector3();
  anchored = 0;
  /** Turns the palm up, from facing the body. */
  roll = 0;
  /** From 0 to 1: how far the elbow stands out. */
  elbow = 0;
  /** To the extent of `steady`, the fist has this pitch whatever the forearm does: at -π/2, its handle stands upright. */
  pitch = 0;
  steady = 0;
}

/** A posture above the hips. Each activity draws it toward its own by a share, so that any two blend. */
export class Pose {
  readonly hands = [new Hand(), new Hand()];
  lean = 0;
  twist = 0;
  tilt = 0;
  nod = 0;
  turn = 0;
  cock = 0;
  jaw = 0;
  crouch = 0;
  /** What the calls below count for. */
  share = 1;
  readonly size: number;
  private readonly waist: number;
  private readonly belly: number;

  constructor({ size, waist, belly }: Fitting) {
    this.size = size;
    this.waist = waist;
    this.belly = belly;
  }

  /** Out from the middle, up from the waist and forward of the belly, in a grown body's metres: any body can take it. */
  reach(side: number, out: number, up: number, forward: number, roll = 0, elbow = 0.2): void {
    const { share, size } = this;
    const hand = this.hands[side];
    const { place } = hand;
    place.x = lerp(place.x, (side ? -out : out) * size, share);
    place.y = lerp(place.y, this.waist + up * size, share);
    place.z = lerp(place.z, this.belly + forward * size, share);
    hand.roll = lerp(hand.roll, roll, share);
    hand.elbow = lerp(hand.elbow, elbow, share);
  }

  /** Keeps what a hand holds at a pitch. */
  level(side: number, pitch: number): void {
    const hand = this.hands[side];
    hand.pitch = hand.steady ? lerp(hand.pitch, pitch, this.share) : pitch;
    hand.steady = lerp(hand.steady, 1, this.share);
  }

  /** Holds a wrist to a place of the figure's own frame, however the body bends. */
  anchor(side: number, place: Vector3): void {
    this.hands[side].anchor.copy(place);
    this.hands[side].anchored = this.share;
  }

  bend(lean: number, twist = 0, nod = 0): void {
    this.lean += lean * this.share;
    this.twist += twist * this.share;
    this.nod += nod * this.share;
  }
}
