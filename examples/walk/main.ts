import { mountWalk } from 'sept-horloges';

// For a street of your own, add `{ street: { era: 'renaissance', seed: 7 } }`. `walk.dispose()` ends it.
export const walk = mountWalk(document.getElementById('walk') as HTMLElement);
