import type { Language } from '../../core/language.ts';
import type { Problem } from './score-book.ts';

/** What to tell the visitor when his scores cannot be kept as they should. */
export function explainProblem(problem: Problem, language: Language): string {
  if (problem.kind === 'damaged')
    return {
      en: `Some of your scores could not be read. They were set aside in this browser’s storage, as “${problem.aside}”.`,
      fr: `Certains de vos scores sont illisibles. Ils sont mis de côté dans ce navigateur, sous « ${problem.aside} ».`,
    }[language];
  return {
    blocked: {
      en: 'This browser will not store your scores or games. They last until you close the page: export the scores to keep them.',
      fr: 'Ce navigateur refuse de garder vos scores et vos parties. Ils dureront jusqu’à la fermeture de la page : exportez les scores pour les conserver.',
    },
    newer: {
      en: 'Your scores come from a newer version, and were left as they are. New ones last until you close the page: export them to keep them.',
      fr: 'Vos scores viennent d’une version plus récente, et restent intacts. Les nouveaux dureront jusqu’à la fermeture de la page : exportez-les pour les conserver.',
    },
  }[problem.kind][language];
}
