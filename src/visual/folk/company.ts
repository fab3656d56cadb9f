import { Group } from 'three';
import type { Guest } from '../detail/chooser.ts';
import type { Viewpoint } from '../detail/frame/viewpoint.ts';
import type { Shading } from '../materials/shading.ts';
import type { HeightAt } from './motion/stepper.ts';
import type { Player } from './player.ts';
import type { Troupe } from './troupe.ts';

/** The most of a frame's triangles that figures may take. */
const SHARE = 0.3;
/** Cutting a near figure takes some milliseconds, so a frame cuts only so many. */
const CUTS = 2;

/** A street's figures, from before their bodies have loaded. Until then, and if that fails, it draws nothing. */
export class Company extends Group implements Guest {
  override name = 'company';
  private readonly gather: () => Promise<Troupe | undefined>;
  private loading: Promise<void> | undefined;
  private troupe: Troupe | undefined;
  private disposed = false;
  private settling = false;

  constructor(players: readonly Player[] = [], ground?: HeightAt, shading?: Shading) {
    super();
    this.gather = async () =>
      players.length > 0 && ground && shading ? (await import('./troupe.ts')).Troupe.gather(players, ground, shading) : undefined;
  }

  get begun(): boolean {
    return this.loading !== undefined;
  }

  /** Starts to load, if nothing has. It rejects if the bodies cannot be had. */
  load(): Promise<void> {
    this.loading ??= this.gather().then((troupe) => {
      if (this.disposed || !troupe) return troupe?.dispose();
      this.troupe = troupe;
      this.add(troupe.mesh);
    });
    return this.loading;
  }

  advance(dt: number): void {
    this.troupe?.advance(dt);
  }

  choose(view: Viewpoint, budget: number): number {
    const cuts = this.settling ? Infinity : CUTS;
    this.settling = false;
    return this.visible ? (this.troupe?.mesh.choose(view, budget * SHARE, cuts) ?? 0) : 0;
  }

  forget(): void {
    this.settling = true;
    this.troupe?.mesh.forget();
  }

  /** Plain copies of the figures, in its frame, for an export. */
  freeze(): Group[] {
    return this.troupe?.freeze() ?? [];
  }

  unload(): void {
    this.troupe?.unload();
  }

  override dispose(): void {
    this.disposed = true;
    this.troupe?.dispose();
  }
}
