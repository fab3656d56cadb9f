export const LANGUAGES = ['fr', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export const languageOf = (tag: string): Language => (/^fr\b/i.test(tag) ? 'fr' : 'en');
