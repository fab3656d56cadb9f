import { blocksWalker, groundDistance } from '../../core/colliders.ts';
import { planar } from '../../core/math.ts';
import type { Position } from '../../core/push-out.ts';
import { remember } from '../../core/remember.ts';
import { onItsLine } from '../../layout/straight.ts';
import { themeOf } from '../compose-street.ts';
import { PropShapes } from '../generate/prop-shapes.ts';
import type { PropEntry, WholeStreet } from '../street-file.ts';
import { type Survey, Surveyor } from './survey.ts';

/** A house or a prop, and its place in the file. */
export interface Piece extends Position {
  path: string;
  y: number;
  prop?: PropEntry;
  /** Builds it, the first time. */
  survey(): Survey;
}

/** A built street no longer knows what belongs to which entry. This builds again only those that are asked about. */
export class Pieces {
  readonly all: Piece[];
  readonly shapes: PropShapes;
  private readonly surveyor: Surveyor;

  constructor(file: WholeStreet) {
    const { buildings = [], props = [], landmarks = [], gates = [], backdrop = [] } = file;
    const surveys = new Map<string, Survey>();
    const piece = (path: string, { x = 0, y = 0, z = 0 }: Partial<PropEntry>, survey: () => Survey): Piece => ({
      path,
      x,
      y,
      z,
      survey: () => remember(surveys, path, survey),
    });
    this.surveyor = new Surveyor(themeOf(file), file);
    this.shapes = new PropShapes(this.surveyor);
    this.all = [
      ...buildings.map((house, i) =>
        piece(`buildings.${i}`, { x: onItsLine(house, file).x, z: house.z }, () => this.surveyor.house(house)),
      ),
      ...Object.entries({ props, landmarks, gates: gates.map(({ prop }) => prop), backdrop }).flatMap(
        ([list, entries]) =>
          entries.map((prop, i) => ({ ...piece(`${list}.${i}`, prop, () => this.surveyor.prop(prop)), prop })),
      ),
    ];
  }

  /** The nearest piece that passes a test, which may build it. */
  nearest({ x, z }: Position, among: readonly Piece[], test: (survey: Survey) => boolean): Piece | undefined {
    const distance = (piece: Piece): number => planar(piece.x - x, piece.z - z);
    return among.toSorted((a, b) => distance(a) - distance(b)).find((piece) => test(piece.survey()));
  }

  /** What is solid at a point of the ground. */
  standingAt(point: Position): Piece | undefined {
    const solid = this.all.filter(({ path }) => !path.startsWith('backdrop'));
    return this.nearest(point, solid, ({ colliders }) =>
      colliders.some((each) => blocksWalker(each) && groundDistance(each, point.x, point.z) <= 0),
    );
  }

  dispose(): void {
    this.surveyor.dispose();
  }
}
