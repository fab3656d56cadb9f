import { saveFile } from '../../core/save-file.ts';

/** Downloads what a canvas shows. Call it in the task that drew the frame: the picture is gone by the next. */
export async function savePhoto(canvas: HTMLCanvasElement, name: string): Promise<void> {
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!picture) throw new Error('The canvas gave no picture.');
  saveFile(`${name}.png`, picture, picture.type);
}
