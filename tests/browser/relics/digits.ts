import { open } from './hall.ts';

/** Stands in for a game: a digit ends it with ten times as many points. */
const DIGITS = `const version = {
  name: { en: 'Digits', fr: 'Chiffres' }, emblem: 'cog', palette: { ground: '#111', ink: '#eee', accent: '#fa0' },
};
export const game = {
  versions: { neon: version },
  explain: () => ['Press a digit.'],
  open({ glass, finish }) {
    glass.addEventListener('keydown', (event) => {
      if (!/^\\d$/.test(event.key)) return;
      event.preventDefault();
      finish(event.key * 10);
    });
    return { step() {}, draw() {}, earned() {} };
  },
};`;
export const DIGITS_SCRIPT = /\/automate-[^/]*\.js$/;

export async function openDigits(page, address = '?lang=en') {
  await page.route(DIGITS_SCRIPT, (route) => route.fulfill({ contentType: 'text/javascript', body: DIGITS }));
  await page.goto(address);
  await open(page, 'automate', 'neon');
}
