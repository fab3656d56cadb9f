import type { WareName } from '../decor/wares.ts';
import type { ColorName } from '../palette.ts';
import type { RoomName } from '../rooms/room-atlas.ts';
import type { EmblemName } from '../signs/emblems.ts';

interface Trade {
  emblem: EmblemName;
  /** The ground of its sign. */
  color: ColorName;
  room: RoomName;
  /** What its counter shows. */
  wares: WareName[];
}

export const TRADES = {
  baker: { emblem: 'loaf', color: 'blood', room: 'bakery', wares: ['loaves'] },
  smith: { emblem: 'anvil', color: 'soot', room: 'smithy', wares: [] },
  herbalist: { emblem: 'sprig', color: 'cypress', room: 'herbalist', wares: ['jugs', 'onions'] },
  weaver: { emblem: 'shears', color: 'woad', room: 'draper', wares: ['bolts'] },
  innkeeper: { emblem: 'tankard', color: 'oxblood', room: 'tavern', wares: ['jugs'] },
  ostler: { emblem: 'horseshoe', color: 'forest', room: 'smithy', wares: [] },
  chandler: { emblem: 'candle', color: 'plum', room: 'chandler', wares: [] },
  potter: { emblem: 'jug', color: 'woad', room: 'pottery', wares: ['jugs'] },
  cobbler: { emblem: 'boot', color: 'blood', room: 'cobbler', wares: [] },
  painter: { emblem: 'palette', color: 'lapis', room: 'studio', wares: [] },
  printer: { emblem: 'book', color: 'oxblood', room: 'bookshop', wares: [] },
  banker: { emblem: 'scales', color: 'cypress', room: 'bookshop', wares: [] },
  luthier: { emblem: 'lute', color: 'plum', room: 'studio', wares: [] },
  clockmaker: { emblem: 'hourglass', color: 'lapis', room: 'studio', wares: [] },
  perfumer: { emblem: 'flask', color: 'blood', room: 'herbalist', wares: [] },
  locksmith: { emblem: 'key', color: 'slate', room: 'smithy', wares: [] },
  spinner: { emblem: 'shears', color: 'navy', room: 'mill', wares: [] },
  founder: { emblem: 'anvil', color: 'soot', room: 'foundry', wares: [] },
  engineer: { emblem: 'cog', color: 'engineGreen', room: 'workshop', wares: [] },
  grocer: { emblem: 'scales', color: 'engineGreen', room: 'grocery', wares: ['apples', 'onions'] },
  cafe: { emblem: 'cup', color: 'wine', room: 'cafe', wares: [] },
  confectioner: { emblem: 'loaf', color: 'woad', room: 'patisserie', wares: [] },
  milliner: { emblem: 'hat', color: 'plum', room: 'millinery', wares: [] },
  couturier: { emblem: 'shears', color: 'navy', room: 'couture', wares: [] },
  bookseller: { emblem: 'book', color: 'oxblood', room: 'library', wares: [] },
  pianoMaker: { emblem: 'lute', color: 'soot', room: 'music', wares: [] },
  pharmacist: { emblem: 'flask', color: 'cypress', room: 'grocery', wares: [] },
  arcade: { emblem: 'joystick', color: 'navy', room: 'arcade', wares: [] },
  cinema: { emblem: 'rocket', color: 'wine', room: 'foyer', wares: [] },
  videoShop: { emblem: 'robot', color: 'lapis', room: 'videoShop', wares: [] },
  launderette: { emblem: 'zephyr', color: 'turquoise', room: 'launderette', wares: [] },
  gardener: { emblem: 'sprig', color: 'forest', room: 'nursery', wares: [] },
  teahouse: { emblem: 'cup', color: 'terracotta', room: 'teahouse', wares: [] },
  mender: { emblem: 'shears', color: 'teal', room: 'atelier', wares: [] },
  florist: { emblem: 'dandelion', color: 'plum', room: 'florist', wares: [] },
  librarian: { emblem: 'book', color: 'lapis', room: 'den', wares: [] },
} satisfies Record<string, Trade>;

export type TradeName = keyof typeof TRADES;
