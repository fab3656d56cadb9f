import { ACESFilmicToneMapping, Box3, Group, PerspectiveCamera, Scene, Sphere, Vector3, WebGLRenderer } from 'three';
import { TEN_PAST_TEN } from '../../core/hour.ts';
import { clamp } from '../../core/math.ts';
import { inSlices } from '../../core/slices.ts';
import { THEMES } from '../../tableaux/themes.ts';
import { paintAhead } from '../../visual/jobs/run-job.ts';
import { createLightingRig } from '../../visual/light/lighting-rig.ts';
import { createVisualMaterials, type VisualMaterials } from '../../visual/materials/visual-materials.ts';
import { mergeInSteps } from '../../visual/merge/merge-static-meshes.ts';
import { batchMovingParts } from '../../visual/merge/moving-parts.ts';
import { loadFont } from '../../visual/textures/fonts.ts';
import { createTheme, type Theme } from '../../visual/theme.ts';
import type { Entry } from '../draft/entries.ts';
import { buildEntry, fieldsFor } from '../subject.ts';
import type { Sample } from './samples.ts';

const PICTURE_PIXELS = 192;
const TOWARD_LENS = new Vector3(0.5, 0.24, 1).normalize();
const FIELD_OF_VIEW = 28;
/** The lens stands a little nearer than would show the subject's whole bounding sphere. */
const RADII_AWAY = 3.95;
const LONGEST_SHOWN = 5;

const DAYLIGHT: Theme = createTheme({
  ...THEMES.grandSiecle,
  fog: { density: 0 },
  light: { ...THEMES.grandSiecle.light, key: 'opal', keyIntensity: 3.4, keyPosition: [-14, 26, 40], sky: 'moon' },
  weather: { wetness: 0, moss: 0.2, litWindows: 0.2 },
  later: {},
});

/** At its whole length, a wire would be too thin to see. */
function shortened(entry: Entry): Entry {
  const { length } = fieldsFor(entry.kind);
  if (length?.type !== 'number') return entry;
  return { ...entry, length: clamp(LONGEST_SHOWN, length.min, Number(entry.length ?? length.fallback)) };
}

/** Draws the catalogue's pictures one at a time, all in the same daylight, with a small renderer of its own. */
export class Studio {
  private readonly orders = new Map<HTMLCanvasElement, Sample>();
  private readonly scene = new Scene();
  private readonly lens = new PerspectiveCamera(FIELD_OF_VIEW);
  private renderer: WebGLRenderer | undefined;
  private working = false;
  private readonly report: (error: unknown) => void;

  constructor(report: (error: unknown) => void) {
    this.report = report;
    createLightingRig(this.scene, DAYLIGHT);
  }

  order(canvas: HTMLCanvasElement, sample: Sample): void {
    if (canvas.width === PICTURE_PIXELS) return;
    this.orders.set(canvas, sample);
    if (!this.working) this.work();
  }

  cancel(canvas: HTMLCanvasElement): void {
    this.orders.delete(canvas);
  }

  private async work(): Promise<void> {
    this.working = true;
    // Disposed of together, so that one picture's shaders serve the next.
    const kits: VisualMaterials[] = [];
    for (const [canvas, sample] of this.orders) {
      const [era] = sample.eras;
      const mats = createVisualMaterials({ ...DAYLIGHT, typeface: THEMES[era].typeface });
      kits.push(mats);
      await this.draw(canvas, sample, mats).catch(this.report);
      this.orders.delete(canvas);
      mats.folded.unload();
      mats.atlas.texture.unload();
      await new Promise(requestAnimationFrame);
    }
    for (const mats of kits) mats.dispose();
    this.working = false;
  }

  private async draw(canvas: HTMLCanvasElement, sample: Sample, mats: VisualMaterials): Promise<void> {
    const { shelf, entry } = sample;
    const { lens, scene } = this;
    await loadFont(mats.theme.typeface);
    const subject = buildEntry(mats, shelf === 'props' ? shortened(entry) : entry);
    subject.rotation.y = 0;
    const group = new Group().add(subject);
    const { center, radius } = new Box3().setFromObject(group, true).getBoundingSphere(new Sphere());
    const merged = (await inSlices(mergeInSteps(group))).map(({ mesh }) => mesh);
    const parts = await inSlices(batchMovingParts(group));
    parts.update({ time: 1, hour: TEN_PAST_TEN });
    mats.shading.setLean(true);
    await paintAhead(mats.folded.patterns.names);

    const distance = radius * RADII_AWAY;
    lens.position.copy(center).addScaledVector(TOWARD_LENS, distance);
    lens.lookAt(center);
    Object.assign(lens, { near: distance / 2, far: distance * 2 }).updateProjectionMatrix();
    this.renderer ??= Object.assign(new WebGLRenderer({ antialias: true, alpha: true }), {
      toneMapping: ACESFilmicToneMapping,
    });
    this.renderer.setSize(PICTURE_PIXELS, PICTURE_PIXELS, false);
    this.renderer.render(scene.add(group), lens);
    canvas.width = canvas.height = PICTURE_PIXELS;
    canvas.getContext('2d')?.drawImage(this.renderer.domElement, 0, 0);
    // A reset of the GPU empties it.
    const orderAgain = (): void => this.order(Object.assign(canvas, { width: 1 }), sample);
    canvas.addEventListener('contextrestored', orderAgain, { once: true });

    group.removeFromParent();
    for (const mesh of merged) mesh.geometry.dispose();
    parts.dispose();
  }
}
