import { TRAVELER_HEIGHT } from '../../traveler/figure.ts';
import type { Walk } from '../walk.ts';
import { Soundscape } from './soundscape.ts';
import { Synth } from './synth.ts';

export type Player = (dt: number, walk: Walk, hour?: number) => void;

/** Plays whichever street the walk is in, as the traveler hears it, facing the way that the camera does. */
export function createPlayer(context: AudioContext): Player {
  const synth = new Synth(context);
  let soundscape: Soundscape | undefined;
  return (dt, { street, walker, orbit }, hour) => {
    if (soundscape?.street !== street) {
      soundscape?.stop();
      soundscape = new Soundscape(synth, street);
    }
    // Firefox has only these two older calls.
    context.listener.setPosition(walker.x, walker.y + TRAVELER_HEIGHT, walker.z);
    context.listener.setOrientation(-Math.sin(orbit.yaw), 0, Math.cos(orbit.yaw), 0, 1, 0);
    soundscape.advance(dt, walker, hour);
  };
}
