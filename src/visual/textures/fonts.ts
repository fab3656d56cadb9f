/** The faces of the ages, and the interface's: a weight, a family, and what stands in for it. */
export const FONTS = {
  antique: [700, 'Alegreya SC', 'Georgia, serif'],
  slab: [400, 'Bevan', 'Rockwell, serif'],
  nouveau: [400, 'Federo', 'Georgia, serif'],
  modern: [400, 'Righteous', 'Futura, sans-serif'],
  rounded: [600, 'Quicksand', 'Futura, sans-serif'],
  text: [400, 'Alegreya', 'Georgia, serif'],
} as const;
export type FontName = keyof typeof FONTS;

const FILES: Record<FontName, () => Promise<{ default: string }>> = {
  antique: () => import('@fontsource/alegreya-sc/files/alegreya-sc-latin-700-normal.woff2?url'),
  slab: () => import('@fontsource/bevan/files/bevan-latin-400-normal.woff2?url'),
  nouveau: () => import('@fontsource/federo/files/federo-latin-400-normal.woff2?url'),
  modern: () => import('@fontsource/righteous/files/righteous-latin-400-normal.woff2?url'),
  rounded: () => import('@fontsource/quicksand/files/quicksand-latin-600-normal.woff2?url'),
  text: () => import('@fontsource/alegreya/files/alegreya-latin-400-normal.woff2?url'),
};

const loading = new Map<FontName, Promise<void>>();
const loaded = new Set<FontName>();

async function addToDocument(name: FontName): Promise<void> {
  const [weight, family] = FONTS[name];
  const { default: url } = await FILES[name]();
  document.fonts.add(await new FontFace(family, `url("${url}")`, { weight: `${weight}` }).load());
  loaded.add(name);
}

export const hasFont = (name: FontName): boolean => loaded.has(name);

/** Gives the document a face, once. Never rejects: lettering in a stand-in is no reason to stop. */
export function loadFont(name: FontName): Promise<void> {
  const arrival = loading.get(name) ?? addToDocument(name).catch(() => {});
  loading.set(name, arrival);
  return arrival;
}
