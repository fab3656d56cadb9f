import type { HouseEntry } from '../street-file.ts';

const ORANGERY: HouseEntry = {
  style: 'classical',
  side: 'west',
  z: -8.4,
  width: 8.8,
  depth: 5,
  height: 4.9,
  stories: 1,
  roofRise: 2.2,
  pilasterBays: 3,
  facing: 'brick',
  wall: 'brick',
  base: 'plaster',
  archedWindows: true,
  balustrade: true,
  flowers: true,
  chimney: false,
  doorWidth: 1.5,
  doorHeight: 3.2,
  doorSide: 'right',
  shutterColor: 'sageWash',
  trade: 'gardener',
  name: 'L’Orangerie',
};

/** Lowers the two houses beside the forecourt, so that its beds see the sky. Generated streets keep them tall. */
export function aroundForecourt(house: HouseEntry): HouseEntry {
  if (house.name === 'Hôtel des Fermes') return ORANGERY;
  return house.name === 'Au Balancier' ? { ...house, height: 7.2, stories: 2 } : house;
}
