import { keepStorage } from '../core/keep-storage.ts';
import { saveFile } from '../core/save-file.ts';
import { inSlices } from '../core/slices.ts';
import { readStreet, type StreetSource } from '../street/file/read-street.ts';
import type { StreetFile } from '../street/street-file.ts';
import { define } from './draft/definitions.ts';
import { DraftStore, type StorageNews, type Store } from './draft/draft-store.ts';
import { textWorthKeeping } from './draft/rewrite-text.ts';
import { type Succession, type Version, versionOf } from './draft/version.ts';
import { Editor } from './editor.ts';
import type { Notice, Notices } from './ui/notices.ts';
import type { Phrase } from './words/words.ts';

const FIRST_DRAFT = versionOf({ era: 'renaissance', seed: 7 }, { stock: true });

/** Sees that no work is lost: it restores the draft, stores each change at once, and takes back what cannot be built. */
export class Keeper {
  readonly editor: Editor;
  readonly store: DraftStore;
  /** The last version that was built. */
  private sound: Version | undefined;
  /** What to call each street that has come from a file or a link, if it is refused. */
  private readonly newcomers = new WeakMap<Version, Phrase>();
  private readonly notices: Pick<Notices, 'show' | 'refuse' | 'withdraw'>;

  constructor(storage: () => Store, notices: Keeper['notices']) {
    this.notices = notices;
    this.store = new DraftStore(storage, (news) => this.tell(news));
    const stored = this.store.load();
    this.sound = stored?.sound;
    this.editor = new Editor(stored?.present ?? FIRST_DRAFT);
    this.editor.onSuccession = (succession) => this.keep(succession);
  }

  /** Opens a street as one more step of the history. `stock` marks one of the seven. */
  async open(name: Phrase, fetchSource: () => StreetSource | Promise<StreetSource>, stock = false): Promise<void> {
    try {
      const source = await fetchSource();
      const version = versionOf(readStreet(source), { stock, text: textWorthKeeping(source) });
      await inSlices(define(version.street, source));
      this.newcomers.set(version, name);
      this.editor.open(version);
    } catch (error) {
      this.notices.refuse((words) => words.refusedFile(name(words)), error);
    }
  }

  async openEarlier(version: Version): Promise<void> {
    const { name, era } = version.street;
    try {
      await inSlices(define(version.street));
      this.editor.open(version);
    } catch (error) {
      this.notices.refuse((words) => words.refusedFile(name ?? words.eraTitle(era)), error);
    }
  }

  built(draft: StreetFile): void {
    const { version } = this.editor;
    if (draft !== version.street) return;
    this.sound = version;
    this.store.confirm(version);
  }

  /** Goes back one step. If that was not the one at fault, its build fails in turn. */
  failed(draft: StreetFile, error: unknown): void {
    const { editor, notices, sound } = this;
    editor.beforeLeaving();
    const { version, previous } = editor;
    if (draft !== version.street) return;
    const name = this.newcomers.get(version);
    // Only a `RangeError` is the street's own fault.
    if (!(error instanceof RangeError) || version === FIRST_DRAFT) notices.refuse((words) => words.failed, error);
    else if (previous) {
      // Any other may hold work that is nowhere else.
      const isTheOneChange = previous === sound && !editor.canRedo && (name || editor.isRevision);
      if (isTheOneChange) editor.retract();
      else editor.undo();
      notices.refuse((words) => (name ? words.refusedFile(name(words)) : words.refusedEdit), error);
    } else {
      this.sound = undefined;
      editor.restart(sound && sound !== version ? sound : FIRST_DRAFT);
      notices.refuse((words) => words.unbuildable, error);
    }
  }

  private keep(succession: Succession): void {
    const { store, notices, editor } = this;
    store.save(succession, this.sound);
    if (editor.isRevision && !succession.present.stock) keepStorage();
    notices.withdraw();
    const replaced = succession.shelved && succession.shelved === editor.previous;
    if (replaced && store.state === 'working') notices.show({ text: (words) => words.shelved });
  }

  private tell(news: StorageNews): void {
    const { notices } = this;
    const alert = { role: 'alert', lasting: true } as const;
    if ('setAside' in news) {
      const action = {
        label: (words) => words.downloadIt,
        take: () => saveFile('draft.json', news.text),
      } satisfies Notice['action'];
      notices.show({ ...alert, topic: 'set aside', text: (words) => words.storage[news.setAside], action });
      return;
    }
    const { state } = news;
    if (state === 'working') notices.withdraw('storage');
    else notices.show({ ...alert, topic: 'storage', text: (words) => words.storage[state] });
  }
}
