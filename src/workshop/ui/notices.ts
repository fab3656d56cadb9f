import { NoticeBoard } from '../../core/notice-board.ts';
import { StreetError } from '../../street/file/street-error.ts';
import { retell } from '../words/retell.ts';
import type { Phrase, Words } from '../words/words.ts';

/** What the last action has to say. Each such notice takes the place of the one before. */
const LAST_ACTION = 'last action';

export interface Notice {
  text: Phrase;
  topic?: string;
  role?: 'status' | 'alert';
  /** It does not expire. */
  lasting?: boolean;
  action?: { label: Phrase; take(): void };
  /** Shown under the text. */
  field?: HTMLElement;
}

/** The messages over the street. */
export class Notices {
  private readonly board = new NoticeBoard('messages', () => this.words().dismiss);
  readonly element = this.board.element;
  readonly words: () => Words;

  constructor(words: () => Words) {
    this.words = words;
    setInterval(() => document.hidden || this.element.closest('[inert]') || this.board.advance(1), 1000);
  }

  show({ text, topic = LAST_ACTION, action, field, ...manner }: Notice): void {
    this.board.post({
      ...manner,
      topic,
      text: () => text(this.words()),
      action: action && { label: () => action.label(this.words()), take: action.take },
    });
    if (field) this.element.lastElementChild?.append(field);
  }

  /** Says what could not be done, then why, in the English of whatever refused. */
  refuse(text: Phrase, cause: unknown): void {
    const reason = cause instanceof Error ? cause.message : String(cause);
    this.show({ text: (words) => `${text(words)}\n${reason}`, role: 'alert' });
  }

  refuseEdit(error: RangeError): void {
    const [mistake] = error instanceof StreetError ? error.mistakes : [{ path: '', message: error.message }];
    this.show({ text: (words) => `${words.refusedEdit}\n${retell(mistake, words)}`, role: 'alert' });
  }

  withdraw(topic: string = LAST_ACTION): void {
    this.board.withdraw(topic);
  }

  translate(): void {
    this.board.translate();
  }
}
