import type { StrikeFile } from '../attack-schema.ts';
import type { VersionFile } from '../schema.ts';
import { BOSS } from './boss.ts';
import { usualRemedy } from './remedy.ts';

const waterspout = (at: number): StrikeFile => ({
  at,
  warning: 1,
  anchor: 'target',
  damage: 16,
  blast: { radius: 72, expand_speed: 300, knockback: 400, color: 'blue', motif: 'bubbles' },
});

/** A sea chart. The breath is a wide ring of wind that throws everything back. */
export const renaissance: VersionFile = {
  name: { en: 'Zephyr’s Caravel', fr: 'La Caravelle de Zéphyr' },
  emblem: 'zephyr',
  story: { en: 'The chart’s monsters are real.', fr: 'Les monstres de la carte sont vrais.' },
  breath_name: { en: 'a ring of wind', fr: 'un anneau de vent' },
  palette: {
    ground: '#a9cfc4',
    ink: '#22262e',
    accent: '#8c2318',
    dark: '#2b2622',
    pale: '#fbf1d6',
    red: '#c9482f',
    blue: '#27607f',
    green: '#4f8a5b',
    gold: '#e2b04a',
    earth: '#96603a',
    rose: '#ecc9a0',
  },
  scene: 'chart',
  lettering: 'antique',
  weather: 'gusts',
  token: 'pearl',
  obstacles: [
    { figure: 'island', size: 116, radius: 36, x: 175, y: 235 },
    { figure: 'volcano', size: 104, radius: 32, x: 640, y: 255 },
    { figure: 'island', size: 92, radius: 28, x: 555, y: 465 },
  ],
  remedy: usualRemedy('bubbles'),
  ammunition: {
    grapeshot: { radius: 5, speed: 420, lifetime: 0.55, shape: 'sphere', color: 'dark' },
    spit: { radius: 6, speed: 170, lifetime: 2.4, shape: 'dome', visual_width: 17, visual_length: 17 },
  },
  hero: {
    figure: 'caravel',
    size: 82,
    radius: 15,
    health: 100,
    speed: 175,
    weapon: {
      mode: 'simple',
      range: 220,
      cooldown: 0.6,
      free_movement: true,
      blow: { ammunition: 'grapeshot', count: 3, spread: 11, damage: 8, knockback: 40 },
    },
    breath: {
      mode: 'simple',
      cooldown: 4,
      free_movement: true,
      blow: {
        damage: 36,
        blast: { radius: 220, expand_speed: 480, falloff: 0.4, knockback: 1000, color: 'pale', motif: 'gusts' },
      },
    },
  },
  creatures: {
    fish: {
      figure: 'flyingFish',
      size: 54,
      radius: 13,
      health: 14,
      speed: 100,
      points: 10,
      attacks: [
        {
          mode: 'simple',
          range: 150,
          windup: 0.7,
          recovery: 0.4,
          cooldown: 1.2,
          aim_turn_speed: 30,
          lunge: 190,
          blow: { damage: 7, reach: 13, knockback: 160 },
        },
      ],
    },
    serpent: {
      figure: 'serpent',
      size: 84,
      radius: 19,
      health: 50,
      speed: 55,
      points: 35,
      distance: 220,
      knockback_resistance: 0.4,
      attacks: [
        {
          mode: 'simple',
          range: 330,
          windup: 0.9,
          cooldown: 2.4,
          aim_turn_speed: 50,
          blow: { ammunition: 'spit', count: 3, spread: 22, damage: 9 },
        },
      ],
    },
    squid: {
      figure: 'squid',
      size: 64,
      radius: 16,
      health: 36,
      speed: 95,
      points: 40,
      distance: 190,
      flees: true,
      sight_angle: 150,
      attack_needs_sight: false,
      attacks: [
        {
          mode: 'simple',
          range: 170,
          windup: 0.7,
          cooldown: 2,
          free_movement: true,
          blow: {
            damage: 7,
            blast: {
              radius: 190,
              angle: 55,
              expand_speed: 260,
              effects: [{ kind: 'pace', movement_multiplier: 0.55, duration: 1.5 }],
              color: 'dark',
              motif: 'bubbles',
            },
          },
        },
      ],
    },
    whale: {
      ...BOSS,
      figure: 'whale',
      size: 175,
      radius: 44,
      health: 420,
      speed: 42,
      distance: 150,
      attacks: [
        {
          mode: 'timeline',
          cooldown: 2.2,
          strikes: [waterspout(1), waterspout(1.7), waterspout(2.4)],
        },
      ],
    },
  },
  waves: [
    { creature: 'fish', from: 0.5, every: 5, count: 4 },
    { creature: 'serpent', from: 12, every: 10 },
    { creature: 'squid', from: 26, every: 12 },
    { creature: 'fish', from: 52, every: 9, count: 4 },
    { creature: 'whale', from: 80, herald: { en: 'Leviathan rises', fr: 'Le Léviathan fait surface' } },
  ],
};
