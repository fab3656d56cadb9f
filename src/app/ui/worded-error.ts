import type { Messages } from './messages.ts';

/** A text in whichever language is in force when it is shown. */
export type Wording = (messages: Messages) => string;

/** An error for the visitor, whose notice can follow the language. */
export class WordedError extends Error {
  readonly wording: Wording;

  constructor(wording: Wording, messages: Messages, options?: ErrorOptions) {
    super(wording(messages), options);
    this.wording = wording;
  }
}
