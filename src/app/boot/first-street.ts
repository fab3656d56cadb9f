import type { Street } from '../../street/street.ts';
import { StreetStore } from '../travel/street-store.ts';
import type { Interface } from '../ui/interface.ts';
import type { WalkParameters } from './parameters.ts';

/** Prepares the street to start in: the file asked for or, failing that and with a message, one of the seven. */
export async function firstStreet(
  { street: file, seed, tableau }: WalkParameters,
  ui: Interface,
): Promise<{ store: StreetStore; tableau: number; street: Street; refusal?: Error }> {
  const onProgress = (share: number): void => ui.curtain.setProgress(share);
  let refusal: Error | undefined;
  try {
    if (file) {
      const source = typeof file === 'string' ? new URL(file, document.baseURI) : file;
      const store = await StreetStore.ofFile(source, { seed }, ui, onProgress);
      return { store, tableau: 1, street: await store.prepare(1) };
    }
  } catch (error) {
    refusal = error as Error;
    ui.showMistake(refusal);
  }
  const store = new StreetStore({ seed }, ui.signal);
  return { store, tableau, refusal, street: await store.prepare(tableau, onProgress) };
}
