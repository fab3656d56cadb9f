import { element } from '../core/element.ts';

/** The browser needs the address for a moment after the click. */
const KEEP_URL_MS = 60_000;

/** Downloads what a canvas shows. Call it in the task that drew the frame: the picture is gone by the next. */
export async function savePhoto(canvas: HTMLCanvasElement, name: string): Promise<void> {
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!picture) throw new Error('The canvas gave no picture.');
  const href = URL.createObjectURL(picture);
  element('a', { href, download: `${name}.png` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
