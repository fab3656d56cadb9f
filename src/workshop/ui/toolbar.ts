import { element } from '../../core/element.ts';
import type { Actions } from '../actions.ts';
import type { Editor } from '../editor.ts';
import type { Words } from '../words/words.ts';
import { doorButton, textButton } from './buttons.ts';
import type { Panel } from './layout.ts';

export function createToolbar(editor: Editor, actions: Actions, words: Words): Panel {
  const picker = element('input', { type: 'file', accept: '.json,.jsonc,.txt,application/json', hidden: '' });
  picker.addEventListener('change', () => {
    if (picker.files?.[0]) actions.files.openFile(picker.files[0]);
    // Or the same file, once mended, could not be picked again.
    picker.value = '';
  });
  const tool = (name: 'undo' | 'redo' | 'open' | 'save' | 'share', press: () => void): HTMLButtonElement =>
    Object.assign(textButton(words[name], press, name), { className: 'plain', title: words[name] });
  const undo = tool('undo', () => editor.undo());
  const redo = tool('redo', () => editor.redo());
  const language = Object.assign(
    textButton(words.otherLanguage, () => actions.switchLanguage()),
    { id: 'language', className: 'plain', lang: words.language === 'fr' ? 'en' : 'fr' },
  );
  const walk = Object.assign(
    doorButton(words.walk, () => actions.walk()),
    { className: 'foremost' },
  );
  const home = element('a', { href: `./?lang=${words.language}`, class: 'overline' }, 'Les Sept Horloges');
  home.title = words.home;

  return {
    element: element(
      'header',
      {},
      element('div', { class: 'brand' }, home, element('h1', {}, words.title)),
      element(
        'div',
        { class: 'commands' },
        undo,
        redo,
        tool('open', () => picker.click()),
        tool('save', () => actions.files.save()),
        tool('share', () => actions.files.share()),
        picker,
        language,
      ),
      walk,
    ),
    update() {
      // Not `disabled`, which would drop the focus at the last step.
      undo.ariaDisabled = `${!editor.canUndo}`;
      redo.ariaDisabled = `${!editor.canRedo}`;
    },
  };
}
