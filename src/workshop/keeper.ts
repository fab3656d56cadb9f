import { inSlices } from '../app/slices.ts';
import { saveFile } from '../core/save-file.ts';
import { readStreet, type StreetSource } from '../tableaux/file/read-street.ts';
import type { StreetFile } from '../tableaux/street-file.ts';
import { define } from './draft/definitions.ts';
import { DraftStore, type StorageNews } from './draft/draft-store.ts';
import { Editor } from './editor.ts';
import { textButton } from './ui/buttons.ts';
import type { Notices } from './ui/notices.ts';

const FIRST_DRAFT: StreetFile = { era: 'renaissance', seed: 7 };

/** Sees that no work is lost: it restores the draft, stores what is built, and takes back what cannot be. */
export class Keeper {
  readonly editor: Editor;
  readonly store: DraftStore;
  /** The last draft that was built, or else the one that the page began with. */
  private sound: StreetFile;
  /** A street from elsewhere, until it has been built. */
  private newcomer: { draft: StreetFile; name: string; stock: boolean; before: StreetFile } | undefined;
  private readonly notices: Notices;

  constructor(notices: Notices) {
    this.notices = notices;
    this.store = new DraftStore(
      () => localStorage,
      (news) => this.tell(news),
    );
    this.sound = this.store.load() ?? FIRST_DRAFT;
    this.editor = new Editor(this.sound);
    addEventListener('pagehide', () => {
      const { draft } = this.editor;
      if (draft !== this.sound && draft !== this.newcomer?.draft) this.store.save(draft);
    });
  }

  /** Opens a street as one more step of the history. `name` is what to call it if it is refused; `stock` marks one of the seven. */
  async open(name: string, fetchSource: () => StreetSource | Promise<StreetSource>, stock = false): Promise<void> {
    try {
      const source = await fetchSource();
      const draft = readStreet(source);
      await inSlices(define(draft, source));
      this.newcomer = { draft, name, stock, before: this.editor.draft };
      this.editor.edit(draft);
    } catch (error) {
      this.notices.refuse(this.notices.words().refusedFile(name), error);
    }
  }

  built(draft: StreetFile): void {
    if (draft === this.sound) return;
    const { store, notices, newcomer } = this;
    const arrives = draft === newcomer?.draft;
    const shelf = JSON.stringify(store.earlier[0]);
    if (arrives) {
      store.disown();
      this.newcomer = undefined;
    }
    this.sound = draft;
    store.save(draft, arrives && newcomer.stock);
    if (arrives && store.earlier[0] && JSON.stringify(store.earlier[0]) !== shelf)
      notices.show({ text: notices.words().shelved });
  }

  failed(draft: StreetFile, error: unknown): void {
    const { editor, notices, newcomer } = this;
    const words = notices.words();
    if (draft === newcomer?.draft) {
      editor.returnTo(newcomer.before);
      notices.refuse(words.refusedFile(newcomer.name), error);
    } else if (draft !== this.sound) {
      editor.returnTo(this.sound);
      notices.refuse(words.refusedEdit, error);
    } else if (error instanceof RangeError && draft !== FIRST_DRAFT) {
      this.store.setAside('damaged');
      this.sound = FIRST_DRAFT;
      editor.returnTo(FIRST_DRAFT);
    } else notices.refuse(words.failed, error);
  }

  private tell({ problem, text }: StorageNews): void {
    const words = this.notices.words();
    const extra = text === undefined ? undefined : textButton(words.downloadIt, () => saveFile('draft.json', text));
    this.notices.show({ text: words.storage[problem], role: 'alert', lasting: true, extra });
  }
}
