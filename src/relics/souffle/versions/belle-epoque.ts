import type { StrikeFile } from '../attack-schema.ts';
import type { VersionFile } from '../schema.ts';
import { BOSS } from './boss.ts';
import { usualRemedy } from './remedy.ts';

const PETALS = {
  long: { radius: 240, expand_speed: 460, color: 'blue' },
  short: { radius: 180, expand_speed: 345, color: 'pale' },
} as const;

const petal = (kind: keyof typeof PETALS, turn: number): StrikeFile => ({
  at: 0,
  turn,
  damage: 40,
  blast: { ...PETALS[kind], angle: 58, falloff: 0.5, knockback: 420, motif: 'petals' },
});

const BOMBS: Partial<StrikeFile> = {
  ammunition: 'bomb',
  spread: 26,
  damage: 14,
  blast: { trigger: 'on_hit', radius: 55, expand_speed: 260, knockback: 300, motif: 'flames' },
};

/** A poster of the open sky, with nothing to hide behind. The breath opens in four petals and lends speed. */
export const belleEpoque: VersionFile = {
  name: { en: 'The Aeronaut', fr: 'L’Aéronaute' },
  emblem: 'balloon',
  story: { en: 'The sky over the Exhibition is crowded.', fr: 'Le ciel de l’Exposition est encombré.' },
  breath_name: { en: 'a flower of wind', fr: 'une fleur de vent' },
  palette: {
    ground: '#f6d9ae',
    ink: '#38262c',
    accent: '#9c2f3c',
    dark: '#3d2830',
    pale: '#fff6e2',
    red: '#cf4a48',
    blue: '#5a6f9e',
    green: '#5f8c72',
    gold: '#e6b04e',
    earth: '#9c6a48',
    rose: '#eea48e',
  },
  scene: 'poster',
  lettering: 'nouveau',
  weather: 'petals',
  token: 'blossom',
  remedy: usualRemedy('bubbles'),
  ammunition: {
    cork: {
      radius: 6,
      speed: 520,
      lifetime: 0.55,
      shape: 'cylinder',
      visual_width: 10,
      visual_length: 15,
      color: 'gold',
    },
    sting: { radius: 4, speed: 250, lifetime: 1.6, shape: 'cone', visual_width: 10, visual_length: 24 },
    bomb: { radius: 7, speed: 150, lifetime: 3, shape: 'capsule', visual_width: 15, visual_length: 26 },
  },
  hero: {
    figure: 'balloon',
    size: 84,
    radius: 15,
    health: 100,
    speed: 170,
    weapon: {
      mode: 'timeline',
      range: 260,
      cooldown: 0.5,
      aim_turn_speed: 720,
      free_movement: true,
      strikes: [
        { at: 0, ammunition: 'cork', damage: 9, knockback: 60 },
        { at: 0.12, ammunition: 'cork', damage: 9, knockback: 60 },
      ],
    },
    breath: {
      mode: 'timeline',
      cooldown: 4.5,
      free_movement: true,
      strikes: [
        petal('long', 0),
        petal('short', 90),
        petal('long', 180),
        petal('short', -90),
        {
          at: 0,
          blast: {
            radius: 30,
            affects: 'allies',
            effects: [{ kind: 'pace', movement_multiplier: 1.45, duration: 2 }],
            color: 'gold',
            motif: 'gusts',
          },
        },
      ],
    },
  },
  creatures: {
    swallow: {
      figure: 'swallow',
      size: 56,
      radius: 13,
      health: 16,
      speed: 105,
      points: 10,
      attacks: [
        {
          mode: 'simple',
          range: 200,
          windup: 0.8,
          recovery: 0.3,
          cooldown: 1.5,
          aim_turn_speed: 25,
          lunge: 280,
          blow: { damage: 6, reach: 12, knockback: 140 },
        },
      ],
    },
    dragonfly: {
      figure: 'dragonfly',
      size: 68,
      radius: 15,
      health: 27,
      speed: 115,
      points: 30,
      distance: 200,
      attacks: [
        {
          mode: 'simple',
          range: 280,
          windup: 0.8,
          cooldown: 1.8,
          aim_turn_speed: 70,
          blow: { ammunition: 'sting', damage: 8 },
        },
      ],
    },
    storm: {
      figure: 'stormCloud',
      size: 88,
      radius: 24,
      health: 70,
      speed: 40,
      points: 45,
      distance: 230,
      knockback_resistance: 0.3,
      attacks: [
        {
          mode: 'simple',
          range: 400,
          windup: 1.1,
          cooldown: 2.4,
          blow: { anchor: 'target', damage: 14, blast: { radius: 60, color: 'gold' } },
        },
      ],
    },
    airship: {
      ...BOSS,
      figure: 'airship',
      size: 190,
      radius: 42,
      health: 340,
      speed: 38,
      distance: 220,
      attacks: [
        {
          mode: 'timeline',
          cooldown: 2,
          aim_turn_speed: 40,
          strikes: [
            { ...BOMBS, at: 0.9, warning: 0.9, count: 4 },
            { ...BOMBS, at: 1.7, warning: 0.6, count: 5 },
          ],
        },
      ],
    },
  },
  waves: [
    { creature: 'swallow', from: 0.5, every: 5, count: 4 },
    { creature: 'dragonfly', from: 12, every: 9 },
    { creature: 'storm', from: 26, every: 14 },
    { creature: 'swallow', from: 52, every: 9, count: 4 },
    { creature: 'airship', from: 80, herald: { en: 'The Baron’s airship', fr: 'Le dirigeable du Baron' } },
  ],
};
