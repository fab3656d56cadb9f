import { element } from '../../core/element.ts';
import { StreetError } from '../../tableaux/file/street-error.ts';
import { retell } from '../words/retell.ts';
import type { Words } from '../words/words.ts';
import { iconButton } from './buttons.ts';

interface Notice {
  text: string;
  role?: 'status' | 'alert';
  /** It stays until it is dismissed. Others give way to the next notice, or to the next edit. */
  lasting?: boolean;
  extra?: HTMLElement;
}

/** The messages over the street. */
export class Notices {
  readonly element = element('div', { class: 'messages' });
  private passing: HTMLElement | undefined;
  readonly words: () => Words;

  constructor(words: () => Words) {
    this.words = words;
  }

  show({ text, role = 'status', lasting = false, extra }: Notice): void {
    const body = element('div', { role }, element('p', {}, text), extra ?? '');
    const notice = element('div', { class: role }, body);
    notice.append(iconButton('close', this.words().dismiss, () => notice.remove()));
    if (!lasting) {
      this.clear();
      this.passing = notice;
    }
    this.element.append(notice);
  }

  /** Says what could not be done, then why, in the English of whatever refused. */
  refuse(text: string, cause: unknown): void {
    const reason = cause instanceof Error ? cause.message : String(cause);
    this.show({ text, role: 'alert', extra: element('p', { class: 'reason', lang: 'en', tabindex: '0' }, reason) });
  }

  refuseEdit(error: RangeError): void {
    const words = this.words();
    const [mistake] = error instanceof StreetError ? error.mistakes : [{ path: '', message: error.message }];
    this.show({
      text: words.refusedEdit,
      role: 'alert',
      extra: element('p', { class: 'reason' }, retell(mistake, words)),
    });
  }

  clear(): void {
    this.passing?.remove();
  }
}
