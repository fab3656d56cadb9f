import type { Object3D } from 'three';
import { download as fetchAtMost } from '../core/download.ts';
import { element } from '../core/element.ts';
import { saveFile } from '../core/save-file.ts';
import { themeOf } from '../street/compose-street.ts';
import { LIMITS } from '../street/file/limits.ts';
import { MANIFESTS } from '../tableaux/every-era.ts';
import { TABLEAUX } from '../tableaux/tableaux.ts';
import { createVisualMaterials } from '../visual/materials/visual-materials.ts';
import { wholeIfKnown } from './draft/definitions.ts';
import { seedOf } from './draft/edits.ts';
import { packStreet, readWithinLimit, unpackStreet } from './draft/link.ts';
import { fileTextOf } from './draft/rewrite-text.ts';
import type { Version } from './draft/version.ts';
import { fileNameOf } from './draft/write-street.ts';
import type { Keeper } from './keeper.ts';
import { buildEntry, titleOf } from './subject.ts';
import type { Notices } from './ui/notices.ts';

/** The ways in and out: files, links and models. */
export class Files {
  private readonly keeper: Keeper;
  private readonly notices: Notices;
  private readonly builtStreet: () => Promise<Object3D | undefined>;

  constructor(keeper: Keeper, notices: Notices, builtStreet: Files['builtStreet']) {
    this.keeper = keeper;
    this.notices = notices;
    this.builtStreet = builtStreet;
  }

  get earlier(): readonly Version[] {
    return this.keeper.store.earlier;
  }

  openFile(file: File): Promise<void> {
    return this.keeper.open(
      () => file.name,
      () => readWithinLimit(file.stream()),
    );
  }

  openLink(hash: string): Promise<void> {
    return this.keeper.open(
      (words) => words.theLink,
      () => unpackStreet(hash),
    );
  }

  openUrl(url: string): Promise<void> {
    return this.keeper.open(
      () => url,
      () => fetchAtMost(url, LIMITS.bytes),
    );
  }

  openTableau(tableau: number): Promise<void> {
    const { year, era } = TABLEAUX[tableau - 1];
    return this.keeper.open(
      () => `${year}`,
      () => MANIFESTS[era].file,
      true,
    );
  }

  openEarlier(draft: Version): Promise<void> {
    return this.keeper.openEarlier(draft);
  }

  /** Deletes an earlier draft, and offers to bring it back. */
  discard(draft: Version): void {
    const { store } = this.keeper;
    store.discard(draft);
    const take = (): void => {
      store.shelve(draft);
      this.notices.withdraw();
    };
    this.notices.show({ text: (words) => words.deleted, action: { label: (words) => words.bringBack, take } });
  }

  save(draft: Version = this.keeper.editor.version): void {
    const { name = '' } = wholeIfKnown(draft.street) ?? draft.street;
    saveFile(`${fileNameOf(name)}.json`, fileTextOf(draft));
  }

  async share(): Promise<void> {
    const { notices } = this;
    const link = new URL(await packStreet(this.keeper.editor.draft), location.origin + location.pathname).href;
    const field = element('input', { type: 'text', readonly: '', value: link, 'aria-label': notices.words().link });
    field.addEventListener('focus', () => field.select());
    try {
      await navigator.clipboard.writeText(link);
      notices.show({ text: (words) => words.linkCopied, field });
    } catch {
      notices.show({ text: (words) => words.linkToCopy, field, lasting: true });
      field.focus();
    }
  }

  downloadStreet(): Promise<void> {
    return this.downloadModel(this.keeper.editor.file.name ?? '', this.builtStreet);
  }

  async downloadHouse(): Promise<void> {
    const { file, entry } = this.keeper.editor;
    if (!entry) return;
    const mats = createVisualMaterials(themeOf(file));
    const house = (): Object3D => buildEntry(mats, { ...entry, seed: seedOf(file, entry) }, file.year);
    await this.downloadModel(titleOf(entry, this.notices.words()), house);
    mats.dispose();
  }

  private async downloadModel(name: string, model: Files['builtStreet'] | (() => Object3D)): Promise<void> {
    const { notices } = this;
    notices.show({ text: (words) => words.exporting, lasting: true });
    try {
      const { exportGlb } = await import('../visual/export/export-glb.ts');
      saveFile(`${fileNameOf(name)}.glb`, await exportGlb((await model()) as Object3D), 'model/gltf-binary');
      notices.withdraw();
    } catch (error) {
      notices.refuse((words) => words.failed, error);
    }
  }
}
