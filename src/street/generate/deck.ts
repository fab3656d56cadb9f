import type { Random } from '../../core/random.ts';

export const shuffled = <Item>(items: readonly Item[], random: Random): Item[] =>
  items
    .map((item) => ({ item, rank: random.next() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);

/** Deals its items in a random order, and repeats none while another would do. */
export class Deck<Item> {
  private readonly items: Item[];
  private readonly random: Random;
  private left: Item[] = [];

  constructor(items: readonly Item[], random: Random) {
    this.items = [...items];
    this.random = random;
  }

  /** An item that `suits`, or any if none does. */
  deal(suits: (item: Item) => boolean = () => true): Item {
    if (!this.left.some(suits)) this.left.push(...shuffled(this.items, this.random));
    return this.left.splice(Math.max(0, this.left.findIndex(suits)), 1)[0];
  }
}
