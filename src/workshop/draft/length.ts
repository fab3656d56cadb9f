import { Box3, Vector3 } from 'three';
import { centimetres, planar, spread } from '../../core/math.ts';
import { USUAL_WIDTH } from '../../layout/cross-section.ts';
import { lotBounds, onItsLine } from '../../layout/straight.ts';
import { USUAL_LENGTH } from '../../street/file/limits.ts';
import { outlineOf } from '../../street/generate/outline.ts';
import { builtSpan } from '../../street/generate/surroundings.ts';
import { type PropEntry, type StreetFile, VIEW_NAMES } from '../../street/street-file.ts';
import { MANIFESTS } from '../../tableaux/every-era.ts';
import type { FieldOf } from '../form/fields.ts';
import { fieldsFor } from '../subject.ts';
import { type Entry, entriesOf } from './entries.ts';
import { withOption, withOptions } from './options.ts';
import type { Sizes } from './sizes.ts';
import { Stretch, stretchCrowd, stretchGround, stretchPeople, stretchTraffic } from './stretch.ts';

/** A landmark that stands this near an end of the street, or beyond it, belongs to that end. */
const END_ZONE = 5;
/** The props that belong to an end likewise. */
const TERMINAL = ['bufferStop'];
/** Those that are laid from one end to the other, in as many pieces as it takes. */
const RUNNING = ['tramWire', 'causeway'];
/** The ground that is left free about the spawn and before a gate, and the gap that still counts as touching a house. */
const ROOM = { spawn: 0.8, gate: 2, wall: 0.3 };

const COUNTED = ['buildings', 'props', 'landmarks', 'people', 'traffic'] as const;
export type Losses = [list: (typeof COUNTED)[number], count: number][];

const zOf = ({ z = 0 }: Entry): number => z;
const isRunning = ({ kind = '' }: Entry): boolean => RUNNING.includes(kind);
const longestOf = ({ kind }: Entry): number => (fieldsFor(kind).length as FieldOf<'number'>).max;
const carried = (entry: Entry, stretch: Stretch): Entry => ({ ...entry, z: stretch.carry(zOf(entry)) });

const upright = (minX: number, minZ: number, maxX: number, maxZ: number, top = 2): Box3 =>
  new Box3(new Vector3(minX, -1, minZ), new Vector3(maxX, top, maxZ));

/** It hangs above the ground, is set into a house front, or spans the road. */
const needsAWall = ({ x = 0, y = 0 }: Entry, { min, max }: Box3, { width = USUAL_WIDTH }: StreetFile): boolean =>
  y > 1 || Math.abs(x) > width / 2 - ROOM.wall || max.x - min.x > width / 2;

/** Lays each line of pieces again, so that it reaches as near to the new ends as it did to the old. */
function relaid(props: Entry[], stretch: Stretch): Entry[] {
  const lines = new Map<string, Entry[]>();
  const lineOf = (prop: Entry): string => `${prop.kind} ${prop.x ?? 0}`;
  const isPiece = (prop: Entry): boolean => isRunning(prop) && !prop.yaw && typeof prop.length === 'number';
  for (const prop of props.filter(isPiece)) lines.set(lineOf(prop), [...(lines.get(lineOf(prop)) ?? []), prop]);
  return props.flatMap<Entry>((prop) => {
    const line = isPiece(prop) && lines.get(lineOf(prop));
    if (!line) return prop;
    const tips = line.flatMap((piece) => [-1, 1].map((way) => zOf(piece) + (way * Number(piece.length)) / 2));
    const ends = [Math.min(...tips), Math.max(...tips)];
    if (!ends.every((z) => stretch.isAtAnEnd(z, END_ZONE)) || ends[0] * ends[1] > 0) return prop;
    if (prop !== line[0]) return [];
    const [from, to] = ends.map((z) => stretch.carry(z));
    const pieces = Math.ceil((to - from) / longestOf(prop));
    return spread(pieces, from, to).map((z) => ({
      ...prop,
      z: centimetres(z),
      length: centimetres((to - from) / pieces),
    }));
  });
}

/** Landmarks or a backdrop. What lines the whole street grows with it. */
function stretchScenery(scenery: Entry[], stretch: Stretch): Entry[] {
  return scenery.map((prop) => {
    if (stretch.isAtAnEnd(zOf(prop), END_ZONE)) return carried(prop, stretch);
    const { length, yaw = 0 } = prop;
    if (typeof length !== 'number' || length < stretch.from || Math.abs(Math.sin(yaw)) < 0.9 || stretch.shortens)
      return prop;
    return { ...prop, length: Math.min(longestOf(prop), length + 2 * (stretch.to - stretch.from)) };
  });
}

/** Moves the ends, with all that belongs to them. The views that every street has are planned afresh. */
function withEndsMoved(draft: StreetFile, stretch: Stretch): StreetFile {
  const { buildings, props, landmarks, backdrop, gates, ground, people, crowd, traffic, spawn, ends, views } = draft;
  const follows = (entry: Entry): Entry =>
    stretch.isAtAnEnd(zOf(entry), TERMINAL.includes(entry.kind ?? '') ? END_ZONE : 0) ? carried(entry, stretch) : entry;
  const ownViews = Object.entries(views ?? {}).filter(
    ([name, view]) => !VIEW_NAMES.some((usual) => usual === name) && ('from' in view || stretch.holds(view.z)),
  );
  const moved = {
    buildings: buildings?.map(follows),
    props: props && relaid(props.map(follows), stretch),
    landmarks: landmarks && stretchScenery(landmarks, stretch),
    backdrop: backdrop && stretchScenery(backdrop, stretch),
    gates: gates?.map((gate) => ({ ...gate, prop: { ...gate.prop, z: stretch.follow(zOf(gate.prop)) } })),
    ground: ground && stretchGround(ground, stretch),
    people: people && stretchPeople(people, stretch),
    crowd: crowd && stretchCrowd(crowd, stretch),
    traffic: traffic && stretchTraffic(traffic, stretch),
    spawn: spawn && { ...spawn, z: stretch.follow(spawn.z) },
    ends: ends?.map((z) => stretch.follow(z)),
    views: ownViews.length > 0 ? Object.fromEntries(ownViews) : undefined,
  };
  return withOptions(draft, moved);
}

/** Removes what the ends have passed over or come up against. What has moved with them is not in `draft`, and stays. */
function cropped(street: StreetFile, draft: StreetFile, stretch: Stretch, sizes: Sizes): StreetFile {
  const { street: outline } = outlineOf(street);
  const unmoved = new Set<object>(
    [draft.buildings, draft.props, draft.landmarks].flatMap((list): object[] => list ?? []),
  );
  const boxOf = (prop: Entry): Box3 => sizes.roughBoxOf(outline, prop);

  const [first, last] = builtSpan(MANIFESTS[street.era].recipe.model, 2 * stretch.to);
  const fits = (house: Entry): boolean =>
    !unmoved.has(house) || (lotBounds(house).minZ > first - 0.02 && lotBounds(house).maxZ < last + 0.02);
  const gone = entriesOf(street, 'buildings')
    .filter((house) => !fits(house))
    .map((house) => lotBounds(onItsLine(house, street)));
  const walls = gone.map(({ minX, minZ, maxX, maxZ }) => upright(minX - ROOM.wall, minZ, maxX + ROOM.wall, maxZ, 99));
  const around = ({ x = 0, z = 0 }: Entry, room: number): Box3 => upright(x - room, z - room, x + room, z + room);
  const taken = [
    around(outline.spawn, ROOM.spawn),
    ...outline.gates.map(({ prop }) => around(prop, ROOM.gate)),
    ...[...outline.landmarks, ...outline.props].filter((prop) => !unmoved.has(prop) && !isRunning(prop)).map(boxOf),
  ];

  const hasRoom = (prop: Entry): boolean => {
    if (!unmoved.has(prop)) return true;
    if (!stretch.holds(zOf(prop))) return false;
    const box = boxOf(prop);
    const obstacles = needsAWall(prop, box, street) ? [...taken, ...walls] : taken;
    return stretch.holds(box.min.z) && stretch.holds(box.max.z) && !obstacles.some((each) => each.intersectsBox(box));
  };
  const kept = {
    buildings: street.buildings?.filter(fits),
    props: street.props?.filter(hasRoom),
    landmarks: street.landmarks?.filter(hasRoom),
  };
  return withOptions(street, kept);
}

/** A hole in the pavement goes with the stairs that stood in it. */
function withoutBarePits(street: StreetFile, before: StreetFile): StreetFile {
  const { ground, props = [] } = street;
  if (!ground?.pits) return street;
  const gone = entriesOf(before, 'props').filter((prop) => !props.includes(prop as PropEntry));
  const pits = ground.pits.filter((pit) => !gone.some(({ x = 0, z = 0 }) => planar(x - pit.x, z - pit.z) < ROOM.wall));
  return { ...street, ground: { ...ground, pits } };
}

/** The draft at another length. What it leaves to the generator is generated again, and the rest is made to fit. */
export function withLength(draft: StreetFile, length: number | undefined, sizes: Sizes): StreetFile {
  const stretch = new Stretch(draft.length ?? USUAL_LENGTH, length ?? USUAL_LENGTH);
  const sized = withOption(draft, 'length', length);
  if (draft.plan || stretch.from === stretch.to) return sized;
  const moved = withEndsMoved(sized, stretch);
  const fitted = stretch.shortens ? cropped(moved, draft, stretch, sizes) : moved;
  return withoutBarePits(fitted, moved);
}

export function lossesBetween(before: StreetFile, after: StreetFile): Losses {
  const count = (list: object[] = []): number => list.filter((entry) => !isRunning(entry as Entry)).length;
  return COUNTED.map((list): Losses[number] => [list, count(before[list]) - count(after[list])]).filter(
    ([, lost]) => lost > 0,
  );
}
