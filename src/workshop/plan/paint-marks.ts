import { fontOf, INKS, trace, write } from '../../app/ui/map/inks.ts';
import type { MapFrame } from '../../app/ui/map/map-frame.ts';
import { TURN, type Vec2 } from '../../core/math.ts';
import { gap, middleOf, moved } from '../../layout/polygon.ts';
import type { Graph } from '../../layout/town/graph.ts';
import { same } from '../draft/version.ts';
import type { Words } from '../words/words.ts';
import type { Draughtsman } from './draughtsman.ts';
import { type Drawing, placesOf, type Shape, shapeAt, widthOf } from './drawing.ts';
import { type Handle, LEAST_SCALE_FOR_POINTS } from './handles.ts';

const MARKS = {
  line: '#56779a',
  chosen: '#1468d8',
  wash: 'rgb(20 104 216 / 0.25)',
  wrong: '#ff4d2e',
  gate: '#9fd8ee',
  level: '#8c2f12',
};
/** In pixels. */
const RADII = { point: 3.5, far: 2, chosen: 5.5, add: 6, ring: 10, problem: 20 };
const ROOM = { levels: 46, names: 15, under: 16 };
const CROSSHAIR = 12;
/** In pixels for a metre. From further off, points are small and a plain bend does not show its level. */
const CLOSE = 4;

/** Draws what is to be handled, over the picture of a plan. */
export class MarkPainter {
  private readonly brush: CanvasRenderingContext2D;
  private readonly frame: MapFrame;
  private readonly words: Words;

  constructor(brush: CanvasRenderingContext2D, frame: MapFrame, words: Words) {
    this.brush = brush;
    this.frame = frame;
    this.words = words;
  }

  /** Leaves its path in place, to be filled. */
  line(places: readonly Vec2[], closed: boolean, strokeStyle = MARKS.chosen, lineWidth = 2.5): void {
    const { brush, frame } = this;
    brush.beginPath();
    trace(
      brush,
      places.map((place) => frame.toScreen(place)),
      closed,
    );
    Object.assign(brush, { strokeStyle, lineWidth }).stroke();
  }

  private disc([x, y]: Vec2, radius: number, fillStyle: string, strokeStyle: string, lineWidth = 1.5): void {
    const brush = Object.assign(this.brush, { fillStyle, strokeStyle, lineWidth });
    brush.beginPath();
    brush.arc(x, y, radius, 0, TURN);
    brush.fill();
    brush.stroke();
  }

  private cross([x, y]: Vec2, half: number, strokeStyle: string, lineWidth: number): void {
    const brush = Object.assign(this.brush, { strokeStyle, lineWidth });
    brush.beginPath();
    trace(brush, [
      [x - half, y],
      [x + half, y],
    ]);
    trace(brush, [
      [x, y - half],
      [x, y + half],
    ]);
    brush.stroke();
  }

  private tag(text: string, [x, y]: Vec2): void {
    const { brush } = this;
    brush.font = fontOf(14);
    const width = brush.measureText(text).width + 12;
    brush.beginPath();
    brush.roundRect(x - width / 2, y - 10, width, 20, 10);
    Object.assign(brush, { fillStyle: MARKS.chosen }).fill();
    Object.assign(brush, { strokeStyle: 'white', lineWidth: 1.5 }).stroke();
    Object.assign(brush, { fillStyle: 'white' }).fillText(text, x, y);
  }

  private cover(shape: Shape, ink: string): void {
    const isWay = 'points' in shape;
    this.line(placesOf(shape), !isWay, ink, isWay ? widthOf(shape) * this.frame.scale : 1);
    if (!isWay) Object.assign(this.brush, { fillStyle: ink }).fill();
  }

  private choose(shape: Shape): void {
    this.cover(shape, MARKS.wash);
    this.line(placesOf(shape), 'outline' in shape);
  }

  /** Those of squares, junctions and ends come first. None is written over the `names`, and a flat town has none. */
  levels({ nodes, places }: Graph, names: Vec2[]): void {
    const { brush, frame } = this;
    const levels = [
      ...places.map(({ outline, level }) => ({ at: middleOf(outline), level })),
      ...nodes
        .filter(({ place, links }) => !place && (links.length !== 2 || frame.scale > CLOSE))
        .sort((a, b) => Number(a.links.length === 2) - Number(b.links.length === 2)),
    ];
    if (frame.scale < LEAST_SCALE_FOR_POINTS || levels.every(({ level }) => level === 0)) return;
    const taken: Vec2[] = [];
    brush.font = fontOf(13);
    for (const { at, level } of levels) {
      const spot = moved(frame.toScreen(at), [0, 1], ROOM.under);
      const isNear = (others: Vec2[], room: number): boolean => others.some((other) => gap(spot, other) < room);
      if (!frame.shows(spot) || isNear(taken, ROOM.levels) || isNear(names, ROOM.names)) continue;
      taken.push(spot);
      write(brush, `${level > 0 ? '+' : ''}${this.words.number(level)}`, spot, MARKS.level, INKS.open);
    }
  }

  /** The middle of each way and the edge of each square. Where a drag has left the picture behind, its ground too. */
  skeleton({ ways, squares }: Drawing, pictured: Drawing | undefined): void {
    const known = new Set<Shape>([...(pictured?.ways ?? []), ...(pictured?.squares ?? [])]);
    for (const shape of [...ways, ...squares]) if (!known.has(shape)) this.cover(shape, INKS.open);
    for (const shape of [...ways, ...squares]) this.line(placesOf(shape), 'outline' in shape, MARKS.line, 1);
  }

  private handle(handle: Handle, drawing: Drawing, { part, level }: Draughtsman): void {
    const { at, kind } = handle;
    const metres = (value: number): string => `${this.words.number(value)} m`;
    const isChosen = part?.list === handle.part.list && part.index === handle.part.index;
    if (kind === 'width') this.tag(`↔ ${metres(widthOf(drawing.ways[handle.part.index]))}`, at);
    else if (kind === 'level') this.tag(`↕ ${metres(level?.given ?? level?.settled ?? 0)}`, at);
    else if (kind === 'add') {
      this.disc(at, RADII.add, INKS.paper, MARKS.chosen, 1);
      this.cross(at, RADII.add - 2.5, MARKS.chosen, 1.5);
    } else if (same(part, handle.part)) this.disc(at, RADII.chosen + 2, '#ffbe5c', INKS.line, 2);
    else if (isChosen) this.disc(at, RADII.chosen, MARKS.chosen, 'white');
    else this.disc(at, this.frame.scale > CLOSE ? RADII.point : RADII.far, 'white', MARKS.line, 1);
  }

  private sketch({ tool, sketch, next, width }: Draughtsman): void {
    const { frame } = this;
    const points = [...sketch, ...(next ? [next.at] : [])].map((place) => [...place]);
    if (points.length > 1) this.choose(tool === 'ways' ? { width, points } : { outline: points });
    for (const place of sketch) this.disc(frame.toScreen(place), RADII.chosen, MARKS.chosen, 'white');
    if (next?.met) this.disc(frame.toScreen(next.at), RADII.ring, MARKS.wash, MARKS.chosen, 2);
  }

  /** The selection, the handles, the sketch and what is wrong. */
  work(drawing: Drawing, draughtsman: Draughtsman): void {
    const { tool, part, handles, problem } = draughtsman;
    if (part && tool === 'select') this.choose(shapeAt(drawing, part));
    for (const handle of handles.toReversed()) this.handle(handle, drawing, draughtsman);
    this.sketch(draughtsman);
    if (problem?.at) this.disc(this.frame.toScreen(problem.at), RADII.problem, `${MARKS.wrong}44`, MARKS.wrong, 3);
  }

  gate(place: Vec2): void {
    const [x, y] = this.frame.toScreen(place);
    const brush = Object.assign(this.brush, { strokeStyle: MARKS.gate, lineWidth: 3 });
    brush.beginPath();
    brush.arc(x, y, RADII.ring, 0, TURN);
    brush.stroke();
  }

  /** Where the space bar clicks. */
  crosshair(): void {
    this.cross(this.frame.middle, CROSSHAIR, INKS.line, 4);
    this.cross(this.frame.middle, CROSSHAIR - 1, 'white', 1.5);
  }
}
