import type { Pigment } from '../art/marks.ts';
import type { StrikeFile } from '../attack-schema.ts';
import type { VersionFile } from '../schema.ts';
import { BOSS } from './boss.ts';
import { usualRemedy } from './remedy.ts';

const rocket = (at: number, color: Pigment): StrikeFile => ({
  at,
  warning: 0.25,
  anchor: 'target',
  damage: 30,
  blast: { radius: 105, expand_speed: 260, falloff: 0.5, color },
});

/** A garden on a night of fireworks. Slow shells burst on what they hit, and the breath falls from the sky. */
export const grandSiecle: VersionFile = {
  name: { en: 'The Royal Fireworks', fr: 'Les Feux du Roi' },
  emblem: 'cannon',
  story: { en: 'The menagerie is loose at the King’s fête.', fr: 'La ménagerie trouble la fête du Roi.' },
  breath_name: { en: 'three rockets', fr: 'trois fusées' },
  palette: {
    ground: '#16263f',
    ink: '#f7ecd0',
    accent: '#f0c454',
    dark: '#0d1322',
    pale: '#fdf6e3',
    red: '#f0584a',
    blue: '#3f74d4',
    green: '#3f9464',
    gold: '#f0c454',
    earth: '#8a5a38',
    rose: '#f2c4a4',
  },
  scene: 'parterre',
  lettering: 'antique',
  weather: 'sparks',
  token: 'lily',
  obstacles: [
    { figure: 'fountain', size: 128, radius: 40, x: 400, y: 320 },
    { figure: 'topiary', size: 92, radius: 17, x: 160, y: 215 },
    { figure: 'topiary', size: 92, radius: 17, x: 640, y: 215 },
    { figure: 'topiary', size: 92, radius: 17, x: 160, y: 455 },
    { figure: 'topiary', size: 92, radius: 17, x: 640, y: 455 },
  ],
  remedy: usualRemedy('petals'),
  ammunition: {
    shell: { radius: 8, speed: 400, lifetime: 0.85, shape: 'sphere', color: 'gold' },
    plume: { radius: 5, speed: 160, lifetime: 2.4, shape: 'capsule', visual_width: 11, visual_length: 24 },
    ray: { radius: 6, speed: 150, lifetime: 3.2, shape: 'cone', visual_width: 15, visual_length: 28 },
  },
  hero: {
    figure: 'gunner',
    size: 76,
    radius: 13,
    health: 100,
    speed: 180,
    weapon: {
      mode: 'simple',
      range: 310,
      cooldown: 0.85,
      free_movement: true,
      blow: {
        ammunition: 'shell',
        damage: 20,
        blast: { trigger: 'on_hit', radius: 56, expand_speed: 280, falloff: 0.4, knockback: 150, color: 'gold' },
      },
    },
    breath: {
      mode: 'timeline',
      cooldown: 5,
      free_movement: true,
      strikes: [rocket(0.25, 'blue'), rocket(0.65, 'pale'), rocket(1.05, 'gold')],
    },
  },
  creatures: {
    frog: {
      figure: 'frog',
      size: 52,
      radius: 14,
      health: 18,
      speed: 72,
      points: 10,
      attacks: [
        {
          mode: 'simple',
          range: 120,
          windup: 0.65,
          recovery: 0.4,
          cooldown: 0.7,
          aim_turn_speed: 70,
          lunge: 130,
          blow: { damage: 9, reach: 16, knockback: 180 },
        },
      ],
    },
    peacock: {
      figure: 'peacock',
      size: 84,
      radius: 19,
      health: 50,
      speed: 48,
      points: 40,
      distance: 230,
      attacks: [
        {
          mode: 'simple',
          range: 330,
          windup: 1,
          cooldown: 2.8,
          aim_turn_speed: 30,
          blow: { ammunition: 'plume', count: 5, spread: 20, damage: 9 },
        },
      ],
    },
    polecat: {
      figure: 'polecat',
      size: 64,
      radius: 15,
      health: 34,
      speed: 105,
      points: 40,
      distance: 180,
      flees: true,
      sight_angle: 150,
      attack_needs_sight: false,
      attacks: [
        {
          mode: 'simple',
          range: 160,
          windup: 0.7,
          cooldown: 2,
          free_movement: true,
          blow: {
            damage: 9,
            blast: { radius: 175, angle: 50, expand_speed: 170, tick_interval: 0.4, color: 'green', motif: 'steam' },
          },
        },
      ],
    },
    sun: {
      ...BOSS,
      figure: 'sunMask',
      size: 150,
      radius: 40,
      health: 500,
      speed: 36,
      distance: 190,
      attacks: [
        {
          mode: 'timeline',
          cooldown: 2.2,
          strikes: [
            { at: 0.9, warning: 0.9, ammunition: 'ray', count: 10, spread: 36, damage: 12 },
            { at: 1.7, warning: 0.6, ammunition: 'ray', count: 10, spread: 36, turn: 18, damage: 12 },
          ],
        },
      ],
    },
  },
  waves: [
    { creature: 'frog', from: 0.5, every: 5.5, count: 5 },
    { creature: 'peacock', from: 12, every: 11 },
    { creature: 'polecat', from: 26, every: 12 },
    { creature: 'frog', from: 50, every: 9, count: 5 },
    { creature: 'sun', from: 80, herald: { en: 'The Sun makes his entrance', fr: 'Le Soleil fait son entrée' } },
  ],
};
