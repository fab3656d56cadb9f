import { Group, type Object3D, Vector3 } from 'three';
import type { Guest } from '../detail/chooser.ts';
import type { Viewpoint } from '../detail/frame/viewpoint.ts';
import { uploadWhole } from '../detail/uploads.ts';
import type { Shading } from '../materials/shading.ts';
import type { Cast } from './player.ts';
import { adoptMarks } from './role.ts';
import type { Troupe } from './troupe.ts';

/** The most of a frame's triangles that figures may take. */
export const FOLK_SHARE = 0.3;
/** Cutting a near figure takes some milliseconds, so a frame cuts only so many, unless the eye has jumped this far. */
const CUTS = 2;
const JUMP = 1.5;

/** A street's figures, from before their bodies have loaded. Until then, and if that fails, it draws nothing. */
export class Company extends Group implements Guest {
  override name = 'company';
  /** A copy has none. */
  private readonly cast: Cast | undefined;
  private loading: Promise<void> | undefined;
  private troupe: Troupe | undefined;
  private disposed = false;
  /** Of the last view. */
  private readonly eye = new Vector3();
  private tolerance = 0;
  private shared = false;

  /** Gives bodies to the marks under an object that stands on the origin. They stay where they are. */
  static under(root: Object3D, shading: Shading): Company {
    root.updateMatrixWorld(true);
    const players = adoptMarks(root).map((mark, i) => ({
      looks: mark.role.looks,
      actor: mark.actor(),
      mount: mark.matrixWorld.clone(),
      seed: `${i}`,
    }));
    return new Company({ players, shading, ground: () => 0, centre: 0 });
  }

  constructor(cast?: Cast) {
    super();
    this.cast = cast;
  }

  get begun(): boolean {
    return this.loading !== undefined;
  }

  /** Starts to load, if nothing has. It rejects if the bodies cannot be had. */
  load(): Promise<void> {
    this.loading ??= this.gather().then((troupe) => {
      if (this.disposed || !troupe) return troupe?.dispose();
      this.troupe = troupe;
      this.recast();
      this.add(troupe.mesh);
      if (this.shared) this.share();
    });
    return this.loading;
  }

  /** Call it when players have joined or left the cast. */
  recast(): void {
    if (this.cast) this.troupe?.recast(this.cast);
  }

  advance(dt: number): void {
    this.troupe?.advance(dt);
  }

  choose(view: Viewpoint, budget: number): number {
    const anew = view.eye.distanceTo(this.eye) > JUMP || view.tolerance < this.tolerance * 0.7;
    const cuts = anew ? Infinity : CUTS;
    this.eye.copy(view.eye);
    this.tolerance = view.tolerance;
    return this.visible ? (this.troupe?.mesh.choose(view, budget * FOLK_SHARE, cuts) ?? 0) : 0;
  }

  forget(): void {
    this.tolerance = Infinity;
  }

  share(): void {
    this.shared = true;
    if (this.troupe) uploadWhole(this.troupe.mesh.geometry);
  }

  /** Plain copies of the figures, in its frame. It is left as it was, loaded or not. */
  async freeze(): Promise<Group[]> {
    return (this.troupe ?? (await this.gather()))?.freeze() ?? [];
  }

  unload(): void {
    this.troupe?.unload();
  }

  override dispose(): void {
    this.disposed = true;
    this.troupe?.dispose();
  }

  private async gather(): Promise<Troupe | undefined> {
    return this.cast?.players.length ? (await import('./troupe.ts')).Troupe.gather(this.cast) : undefined;
  }
}
