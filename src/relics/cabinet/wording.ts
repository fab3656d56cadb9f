import { type Language, languageOf } from '../../core/language.ts';
import { rewrite } from '../../core/rewrite.ts';
import type { Device } from '../game.ts';
import { type CabinetWords, WORDS } from './words.ts';

export type Phrase = (words: CabinetWords, language: Language, device: Device) => string;

type Label = { [Name in keyof CabinetWords]: CabinetWords[Name] extends string ? Name : never }[keyof CabinetWords];

/** The cabinet's texts, which follow the language, the device in hand and the scores. */
export class Wording {
  private readonly root: HTMLElement;
  private readonly phrases = new WeakMap<Node, Phrase>();

  /** The walk's root bears its language, and a mark while a gamepad is in use. */
  constructor(root: HTMLElement) {
    this.root = root;
  }

  get language(): Language {
    return languageOf(this.root.lang);
  }

  get device(): Device {
    if (this.root.hasAttribute('data-pad')) return 'pad';
    return matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys';
  }

  watch(onChange: () => void, signal: AbortSignal): void {
    const observer = new MutationObserver(onChange);
    observer.observe(this.root, { attributeFilter: ['lang', 'data-pad'] });
    signal.addEventListener('abort', () => observer.disconnect());
  }

  read(phrase: Phrase): string {
    return phrase(WORDS[this.language], this.language, this.device);
  }

  /** A text that `refresh` keeps true. */
  say(phrase: Phrase): Text {
    const text = new Text(this.read(phrase));
    this.phrases.set(text, phrase);
    return text;
  }

  label(name: Label): Text {
    return this.say((words) => words[name]);
  }

  refresh(within: Node): void {
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const phrase = this.phrases.get(text);
      if (phrase) rewrite(text, this.read(phrase));
    }
  }
}
