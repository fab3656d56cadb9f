import {
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshStandardMaterial,
  SRGBColorSpace,
  Texture,
} from 'three';
import { Random } from '../../core/random.ts';
import { remember } from '../../core/remember.ts';
import { Beast } from './beast.ts';
import pictureUrl from './data/surfaces.webp';
import { CrowdMesh } from './drawing/crowd-mesh.ts';
import { createFolkMaterial } from './drawing/material.ts';
import { posed } from './drawing/shape.ts';
import type { Figure } from './figure.ts';
import type { HeightAt } from './motion/stepper.ts';
import { Person } from './person.ts';
import type { Cast, Player } from './player.ts';
import { NEUTRAL } from './swatches.ts';

// All that this file imports loads after the first frame.

let picture: Promise<ImageBitmap | null> | undefined;

async function fetchPicture(): Promise<ImageBitmap | null> {
  // Node draws nothing.
  if (typeof createImageBitmap === 'undefined') return null;
  const response = await fetch(pictureUrl);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return createImageBitmap(await response.blob(), { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
}

export function figureOf({ looks, actor, mount, seed }: Player, ground: HeightAt): Figure {
  const [footing, random] = [{ actor, mount, heightAt: mount ? (): number => 0 : ground }, new Random(seed)];
  return 'dress' in looks
    ? new Person(looks.dress, looks.height, footing, random)
    : new Beast(looks.species, looks.coat, looks.scale, footing, random);
}

/** The bodies of a street's people and animals. */
export class Troupe {
  readonly mesh: CrowdMesh;
  private figures: readonly Figure[] = [];
  private readonly bodies = new WeakMap<Player, Figure>();
  private readonly swatches: Texture;

  static async gather(cast: Cast): Promise<Troupe> {
    picture ??= fetchPicture();
    // The next street tries again.
    picture.catch(() => (picture = undefined));
    const swatches = Object.assign(new Texture(await picture), {
      colorSpace: SRGBColorSpace,
      flipY: false,
      needsUpdate: true,
    });
    return new Troupe(cast, swatches);
  }

  private constructor(cast: Cast, swatches: Texture) {
    this.swatches = swatches;
    this.mesh = new CrowdMesh([], createFolkMaterial(cast.shading, swatches), cast.centre);
    this.recast(cast);
  }

  /** Those who were there before keep their bodies. */
  recast({ players, ground }: Cast): void {
    this.figures = players.map((player) => remember(this.bodies, player, () => figureOf(player, ground)));
    this.mesh.cast(this.figures);
  }

  advance(dt: number): void {
    for (let i = 0; i < this.figures.length; i++) this.figures[i].advance(dt);
  }

  /** Everyone who is out of doors, as they now stand: a named group for each, with an ordinary mesh. */
  freeze(): Group[] {
    const material = new MeshStandardMaterial({
      name: 'folk',
      map: this.swatches,
      vertexColors: true,
      side: DoubleSide,
      alphaTest: 0.6,
      roughness: 0.8,
    });
    const outside = this.figures.filter(({ actor }) => !actor.indoors);
    return outside.map((figure) => {
      const [shape, bones] = [figure.cut(1), new Float32Array(figure.boneCount * 16)];
      figure.pose(bones, 0);
      const geometry = new BufferGeometry().setIndex(shape.index);
      for (const name of ['position', 'normal'] as const)
        geometry.setAttribute(name, new Float32BufferAttribute(posed(shape, name, bones), 3));
      geometry.setAttribute('uv', new Float32BufferAttribute(shape.uv, 2));
      geometry.setAttribute(
        'color',
        new Float32BufferAttribute(
          shape.color.map((value) => Math.min(value / NEUTRAL, 1)),
          3,
        ),
      );
      const group = Object.assign(new Group(), { name: figure.name });
      group.applyMatrix4(figure.locate());
      return group.add(
        Object.assign(new Mesh(geometry.applyMatrix4(figure.locate().invert()), material), { name: 'folk' }),
      );
    });
  }

  /** Frees its picture from the GPU, until it is next drawn. */
  unload(): void {
    this.swatches.dispose();
  }

  dispose(): void {
    this.mesh.removeFromParent().dispose();
    this.unload();
  }
}
