import type { GoodName } from '../decor/trades/goods.ts';
import type { WareName } from '../decor/trades/wares.ts';
import type { ColorName } from '../palette.ts';
import type { RoomName } from '../rooms/room-atlas.ts';
import type { EmblemName } from '../signs/emblems.ts';

export interface Trade {
  emblem: EmblemName;
  /** The ground of its sign. */
  color: ColorName;
  room: RoomName;
  /** What its counter shows. */
  wares: WareName[];
  /** What its window shows, or its counter if it has no wares. */
  goods?: GoodName;
}

export const TRADES = {
  merchant: { emblem: 'scales', color: 'woad', room: 'draper', wares: ['jugs', 'bolts'], goods: 'tins' },
  baker: { emblem: 'loaf', color: 'blood', room: 'bakery', wares: ['loaves'], goods: 'cakes' },
  smith: { emblem: 'anvil', color: 'soot', room: 'smithy', wares: [] },
  herbalist: { emblem: 'sprig', color: 'cypress', room: 'herbalist', wares: ['jugs', 'onions'] },
  weaver: { emblem: 'shears', color: 'woad', room: 'draper', wares: ['bolts'] },
  innkeeper: { emblem: 'tankard', color: 'oxblood', room: 'tavern', wares: ['jugs'] },
  ostler: { emblem: 'horseshoe', color: 'forest', room: 'smithy', wares: [] },
  chandler: { emblem: 'candle', color: 'plum', room: 'chandler', wares: [] },
  potter: { emblem: 'jug', color: 'woad', room: 'pottery', wares: ['jugs'] },
  cobbler: { emblem: 'boot', color: 'blood', room: 'cobbler', wares: [] },
  painter: { emblem: 'palette', color: 'lapis', room: 'studio', wares: [], goods: 'bottles' },
  printer: { emblem: 'book', color: 'oxblood', room: 'bookshop', wares: [], goods: 'books' },
  banker: { emblem: 'scales', color: 'cypress', room: 'bookshop', wares: [], goods: 'books' },
  luthier: { emblem: 'lute', color: 'plum', room: 'studio', wares: [], goods: 'lutes' },
  clockmaker: { emblem: 'hourglass', color: 'lapis', room: 'studio', wares: [], goods: 'clocks' },
  perfumer: { emblem: 'flask', color: 'blood', room: 'herbalist', wares: [], goods: 'bottles' },
  locksmith: { emblem: 'key', color: 'slate', room: 'smithy', wares: [] },
  spinner: { emblem: 'shears', color: 'navy', room: 'mill', wares: [], goods: 'machines' },
  founder: { emblem: 'anvil', color: 'soot', room: 'foundry', wares: [], goods: 'machines' },
  engineer: { emblem: 'cog', color: 'engineGreen', room: 'workshop', wares: [], goods: 'machines' },
  grocer: { emblem: 'scales', color: 'engineGreen', room: 'grocery', wares: ['apples', 'onions'], goods: 'tins' },
  cafe: { emblem: 'cup', color: 'wine', room: 'cafe', wares: [], goods: 'bottles' },
  confectioner: { emblem: 'loaf', color: 'woad', room: 'patisserie', wares: [], goods: 'cakes' },
  milliner: { emblem: 'hat', color: 'plum', room: 'millinery', wares: [], goods: 'hats' },
  couturier: { emblem: 'shears', color: 'navy', room: 'couture', wares: [], goods: 'gowns' },
  bookseller: { emblem: 'book', color: 'oxblood', room: 'library', wares: [], goods: 'books' },
  pianoMaker: { emblem: 'lute', color: 'soot', room: 'music', wares: [], goods: 'lutes' },
  pharmacist: { emblem: 'flask', color: 'cypress', room: 'grocery', wares: [], goods: 'bottles' },
  arcade: { emblem: 'joystick', color: 'navy', room: 'arcade', wares: [] },
  cinema: { emblem: 'rocket', color: 'wine', room: 'foyer', wares: [] },
  videoShop: { emblem: 'robot', color: 'lapis', room: 'videoShop', wares: [], goods: 'tins' },
  launderette: { emblem: 'zephyr', color: 'turquoise', room: 'launderette', wares: [] },
  gardener: { emblem: 'sprig', color: 'forest', room: 'nursery', wares: [], goods: 'plants' },
  teahouse: { emblem: 'cup', color: 'terracotta', room: 'teahouse', wares: [], goods: 'teapots' },
  mender: { emblem: 'shears', color: 'teal', room: 'atelier', wares: [], goods: 'globes' },
  florist: { emblem: 'dandelion', color: 'plum', room: 'florist', wares: [], goods: 'plants' },
  librarian: { emblem: 'book', color: 'lapis', room: 'den', wares: [], goods: 'books' },
} satisfies Record<string, Trade>;

export type TradeName = keyof typeof TRADES;
