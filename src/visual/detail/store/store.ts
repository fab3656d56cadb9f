import { type Material, type Mesh, type Object3D, Vector3 } from 'three';
import type { Collider } from '../../../core/colliders.ts';
import type { Steps } from '../../../core/steps.ts';
import { countTriangles } from '../../count-triangles.ts';
import { isMesh } from '../../geometry/anchors.ts';
import { editions } from '../../light/still-casters.ts';
import { familyOf } from '../../materials/folded-materials.ts';
import type { VisualMaterials } from '../../materials/visual-materials.ts';
import { settingsOf } from '../../merge/batches.ts';
import { mergeInSteps } from '../../merge/merge-static-meshes.ts';
import { batchMovingParts, type MovingParts } from '../../merge/moving-parts.ts';
import { Chooser, type Guest, type Stock } from '../chooser.ts';
import { type CellOfPiece, cutIntoCells } from '../cut-into-cells.ts';
import { Cells, type Cluster } from '../frame/cells.ts';
import { Horizon } from '../frame/horizon.ts';
import { Refiner } from '../frame/refiner.ts';
import type { VertexPool } from '../levels/vertex-pool.ts';
import { cutParticles } from '../particle-cells.ts';
import { clustersOf, measurePieces, ownersIn, type Piece, type PieceRoots } from '../pieces.ts';
import { type Loan, Shelf } from './shelf.ts';

/** Pieces that come and go together, still unmerged. */
export interface Delivery {
  /** Holds them, and hangs from nothing yet. */
  root: Object3D;
  pieces: PieceRoots;
  masses: readonly Collider[];
  particles?: Mesh;
  plaques?: readonly Mesh[];
}

/** The same, once on the shelves. */
export interface Consignment extends Omit<Delivery, 'pieces' | 'particles'> {
  pieces: Piece[];
  animate: MovingParts['update'];
  loans: { shelf: Shelf; loan: Loan }[];
  made: CellOfPiece[];
  clusters: Cluster[];
  /** Of its meshes that are drawn whole. */
  triangles: number;
}

interface Setting {
  group: Object3D;
  mats: VisualMaterials;
  guest?: Guest;
  distanceToWay(x: number, z: number): number;
  /** Is given each of its meshes that stands still. */
  dress(mesh: Mesh): void;
}

/** `stagePieces`, for scenery that is built and freed in parts. */
export class Store {
  readonly chooser: Chooser;
  private readonly setting: Setting;
  private readonly shelves: { kind: string; shelf: Shelf }[] = [];
  private readonly received = new Set<Consignment>();
  private shown: readonly Consignment[] = [];
  private refiner: Refiner | undefined;

  constructor(setting: Setting) {
    this.setting = setting;
    this.chooser = new Chooser(setting, this.takeStock());
  }

  /** Merges pieces onto the shelves. They are not drawn until they are shown. */
  *receive({ root, pieces, masses, particles, plaques }: Delivery): Steps<Consignment> {
    const { mats, distanceToWay } = this.setting;
    const { wind } = mats.theme.weather;
    const owners = ownersIn(pieces);
    const still = yield* mergeInSteps(root);
    const { batches: moving, update: animate } = yield* batchMovingParts(root);
    const loans: Consignment['loans'] = [];
    let made: CellOfPiece[] = [];
    for (const batch of [...still, ...moving].filter(({ mesh }) => familyOf(mesh))) {
      const { number, shelf, loan } = this.shelve(batch.mesh.removeFromParent(), loans);
      const berth = { number, first: loan.vertices.start, geometry: loan.geometry, pool: shelf.pool as VertexPool };
      made = made.concat(yield* cutIntoCells(batch, berth, owners, wind));
    }
    const clusters = clustersOf(made, distanceToWay);
    if (particles?.geometry.index?.count) {
      const { number, loan } = this.shelve(particles, loans);
      for (const cell of cutParticles(loan.geometry, number, new Vector3(), wind)) clusters.push({ cells: [cell] });
    }
    const consignment = {
      root,
      masses,
      plaques,
      pieces: measurePieces(pieces, made),
      animate,
      loans,
      made,
      clusters,
      triangles: countTriangles(root),
    };
    this.received.add(consignment);
    return consignment;
  }

  private shelve(mesh: Mesh, loans: Consignment['loans']): { number: number; shelf: Shelf; loan: Loan } {
    const kind = `${mesh.name} ${mesh.type} ${settingsOf(mesh)}`;
    for (const [number, { kind: own, shelf }] of this.shelves.entries()) {
      const loan = own === kind && shelf.take(mesh);
      if (!loan) continue;
      loans.push({ shelf, loan });
      return { number, shelf, loan };
    }
    const shelf = new Shelf(mesh);
    if (shelf.pool && !('isSkinnedMesh' in mesh)) this.setting.dress(shelf.mesh);
    this.shelves.push({ kind, shelf });
    return this.shelve(mesh, loans);
  }

  /** Draws these from now on, in this order, and frees all others. */
  show(consignments: readonly Consignment[]): void {
    const { group } = this.setting;
    for (const each of this.received) if (!consignments.includes(each)) this.free(each);
    for (const { root } of consignments) if (!root.parent) group.add(root);
    for (const {
      shelf: { mesh },
    } of this.shelves) {
      if (!mesh.parent) group.add(mesh);
      editions.set(mesh, (editions.get(mesh) ?? 0) + 1);
    }
    this.shown = consignments;
    group.updateWorldMatrix(true, true);
    this.chooser.restock(this.takeStock());
  }

  private free(consignment: Consignment): void {
    const { root, loans } = consignment;
    this.received.delete(consignment);
    for (const { shelf, loan } of loans) shelf.giveBack(loan);
    root.removeFromParent().traverse((each) => isMesh(each) && each.geometry.dispose());
  }

  private takeStock(): Stock {
    const { shown } = this;
    const cells = new Cells(shown.flatMap(({ clusters }) => clusters));
    const sources = new Map<CellOfPiece['cell'], CellOfPiece>();
    for (const { made } of shown) for (const each of made) sources.set(each.cell, each);
    this.refiner = new Refiner(cells, sources, this.refiner);
    return {
      cells,
      refiner: this.refiner,
      meshes: this.shelves.map(({ shelf }) => shelf.drawn),
      horizon: new Horizon(shown.flatMap(({ masses }) => masses)),
      plaques: shown.flatMap(({ plaques = [] }) => plaques),
      reserved: shown.reduce((sum, { triangles }) => sum + triangles, 0),
    };
  }

  dispose(): void {
    for (const each of this.received) this.free(each);
    for (const { shelf } of this.shelves) {
      shelf.dispose();
      // The others' are the kit's.
      if (!shelf.pool) (shelf.mesh.material as Material).dispose();
    }
  }
}
