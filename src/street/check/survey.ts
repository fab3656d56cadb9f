import { Box3, type Object3D, Vector3 } from 'three';
import type { Collider } from '../../core/colliders.ts';
import type { Vec3 } from '../../core/math.ts';
import { readOptions } from '../../core/options.ts';
import { Random } from '../../core/random.ts';
import { groundSpan } from '../../layout/straight.ts';
import { ALL_PROPS } from '../../tableaux/every-era.ts';
import { countTriangles } from '../../visual/count-triangles.ts';
import { ALL_STYLES } from '../../visual/facade/styles/all-styles.ts';
import { Mark } from '../../visual/folk/role.ts';
import { collectAnchors } from '../../visual/geometry/anchors.ts';
import { makeGround } from '../../visual/ground/ground.ts';
import { type GroundPlan, groundSchema } from '../../visual/ground/ground-plan.ts';
import { particleTriangles } from '../../visual/light/particles.ts';
import { createVisualMaterials, type VisualMaterials } from '../../visual/materials/visual-materials.ts';
import type { Theme } from '../../visual/theme.ts';
import { layoutOf } from '../extent.ts';
import { PieceMaker } from '../piece-maker.ts';
import { type HouseEntry, houseSchema, type PropEntry, propSchema, type StreetFile } from '../street-file.ts';

/** What one entry of a street costs and takes up, in the street's frame. */
export interface Survey {
  /** Its particles included. */
  triangles: number;
  colliders: Collider[];
  readonly box: Box3;
  /** Where one stands before a house's door. */
  door?: Vec3;
  /** The middle of a Relic's plaque. */
  plaque?: Vec3;
}

const PERSON = new Box3(new Vector3(-0.3, 0, -0.3), new Vector3(0.3, 1.7, 0.3));
const WHOLE_ATLAS = { left: 0, bottom: 0, right: 1, top: 1 };

/** Builds entries one at a time, as the composer would, only to measure them. */
export class Surveyor {
  private readonly mats: VisualMaterials;
  private readonly maker: PieceMaker;
  private readonly random: Random;
  private readonly plan: GroundPlan;

  constructor(theme: Theme, { seed = 0, width, ground = {} }: Pick<StreetFile, 'seed' | 'width' | 'ground'> = {}) {
    this.mats = createVisualMaterials(theme);
    // Nothing here is ever drawn, so no sign need be painted.
    this.mats.atlas.place = () => WHOLE_ATLAS;
    this.random = new Random(seed);
    this.plan = readOptions('ground', groundSchema, ground);
    this.maker = new PieceMaker(
      { layout: layoutOf({ width, ground: this.plan }), year: 0 },
      this.mats,
      { props: ALL_PROPS, styles: ALL_STYLES },
      this.random,
    );
  }

  house(entry: HouseEntry): Survey {
    const { house, hung } = this.maker.house(readOptions('house', houseSchema, entry));
    hung?.plaque.texture.dispose();
    return Object.assign(this.measure(house), { plaque: hung?.mesh.getWorldPosition(new Vector3()).toArray() });
  }

  prop(entry: PropEntry): Survey {
    return this.measure(this.maker.prop(readOptions('prop', propSchema, entry)));
  }

  /** The road of a street this long. */
  ground(length: number): Survey {
    return this.measure(makeGround(this.mats, this.plan, groundSpan(length), this.random.fork('ground')));
  }

  private measure(piece: Object3D): Survey {
    const { colliders, emitters, doors } = collectAnchors(piece);
    return {
      triangles: countTriangles(piece) + particleTriangles(this.mats.theme, emitters),
      colliders,
      door: doors[0]?.position,
      get box() {
        const box = new Box3().setFromObject(piece);
        // People have no bodies yet.
        piece.traverse((each) => {
          if (each instanceof Mark && 'dress' in each.role.looks)
            box.union(PERSON.clone().applyMatrix4(each.matrixWorld));
        });
        return box;
      },
    };
  }

  dispose(): void {
    this.mats.dispose();
  }
}
