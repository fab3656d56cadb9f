import { type Mesh, PerspectiveCamera, Vector3 } from 'three';
import { BESIDES_THE_STREET, type BUDGETS, STREET_TRIANGLES } from '../../core/budgets.ts';
import type { Vec2 } from '../../core/math.ts';
import { areaOf, distanceToSegment, gap, heading, moved, type Segment } from '../../layout/polygon.ts';
import { type Link, segmentOf } from '../../layout/town/graph.ts';
import type { TownLayout } from '../../layout/town/town-layout.ts';
import { trianglesOf } from '../../visual/count-triangles.ts';
import { PASSES } from '../../visual/detail/chooser.ts';
import { type Company, FOLK_SHARE } from '../../visual/folk/company.ts';
import { isMesh } from '../../visual/geometry/anchors.ts';
import type { Street } from '../street.ts';
import type { Fault } from './faults.ts';

/** The walk's own lens, on a screen of 1920 by 1080 pixels. */
const LENS = { fov: 65, aspect: 16 / 9, rows: 1080, height: 2.4 };
/** An error of more pixels than this shows. */
const NOTICED = 3;
const NEAR_FIGURE = 8000;
/** A town is built about one place at a time, so its ways are looked along from points no further apart than this. */
const ALONG_A_WAY = 8;

interface WorstFrame {
  counts: Omit<typeof BUDGETS, 'frameMs'>;
  remarks: Fault[];
}

/** Looks down a line from each end, which is where a frame sees most, and returns the most that one drew. */
function lookAlong(street: Street, line: Segment): { triangles: number; pixels: number } {
  const { detail } = street;
  const eyeAt = ([x, z]: Vec2): Vector3 =>
    new Vector3(x, (street.town?.layout.groundAt(x, z) ?? 0) + LENS.height, z).applyMatrix4(street.toWorld);
  const camera = new PerspectiveCamera(LENS.fov, LENS.aspect, 0.1, 500);
  const { budget, pixels, leniency, culling } = detail;
  // The workshop thins the haze for its overview.
  const haze = street.mats.shading.uniforms.uHaze.value;
  const density = haze.x;
  haze.x = street.theme.fog.density;
  const worst = { triangles: 0, pixels: 0 };
  Object.assign(detail, { budget: STREET_TRIANGLES, pixels: 1, leniency: 1, culling: true });
  for (const [from, to] of [line, line.toReversed()]) {
    camera.up.set(0, 1, 0).transformDirection(street.toWorld);
    camera.position.copy(eyeAt(from));
    camera.lookAt(eyeAt(to));
    detail.settle(camera, LENS.rows);
    worst.triangles = Math.max(worst.triangles, detail.drawn.triangles);
    worst.pixels = Math.max(worst.pixels, detail.drawn.pixels);
  }
  Object.assign(detail, { budget, pixels, leniency, culling });
  haze.x = density;
  street.focus();
  return worst;
}

function worstAlong(street: Street, line: Segment): WorstFrame {
  // People move, and may not have loaded, so they are counted at the most that they can take.
  const company = street.group.getObjectByName('company') as Company;
  const crowds = Math.sign(street.crowd.players.length);
  const shown = company.visible;
  company.visible = false;
  const { triangles: scenery, pixels } = lookAlong(street, line);
  const folk = Math.min(street.crowd.players.length * NEAR_FIGURE, Math.floor(STREET_TRIANGLES * FOLK_SHARE));
  const triangles = Math.min(scenery + folk, STREET_TRIANGLES);
  const meshes: Mesh[] = [];
  let pointLights = BESIDES_THE_STREET.pointLights;
  street.group.traverseVisible((object) => {
    if (isMesh(object)) meshes.push(object);
    if ('isPointLight' in object) pointLights++;
  });
  company.visible = shown;
  const casters = meshes.filter(({ castShadow }) => castShadow);
  const [, reflection, shadow] = PASSES.map(({ share }) => Math.floor(share * STREET_TRIANGLES));
  const cast = Math.min(
    shadow,
    casters.reduce((sum, mesh) => sum + trianglesOf(mesh), folk),
  );
  const passes = [triangles, cast, ...(street.theme.weather.wetness > 0 ? [Math.min(triangles, reflection)] : [])];
  const [seen, casting] = [
    meshes.length + crowds + BESIDES_THE_STREET.meshes,
    casters.length + crowds + BESIDES_THE_STREET.shadowCasters,
  ];
  const message = `so much is seen from an end that, to stay in budget, shapes 50 m off err by ${Math.round(pixels)} pixels.`;
  return {
    counts: {
      triangles: triangles + BESIDES_THE_STREET.triangles,
      trianglesAllPasses: passes.reduce((sum, each) => sum + each + BESIDES_THE_STREET.triangles, 0),
      calls: (passes.length - 1) * seen + casting + BESIDES_THE_STREET.passes,
      meshes: seen,
      shadowCasters: casting,
      pointLights,
    },
    remarks: pixels > NOTICED ? [{ path: '', message }] : [],
  };
}

/** Lengths of the ways from which most is seen: by the spawn, at the largest square, and of the longest and widest. */
function linesIn({ graph }: TownLayout, { x, z }: Street['spawn']): Segment[] {
  const best = (worth: (link: Link) => number): Link[] =>
    graph.links.toSorted((a, b) => worth(b) - worth(a)).slice(0, 1);
  const links = new Set([
    ...best((link) => -distanceToSegment(...segmentOf(link), x, z)),
    ...best(({ from, to }) => areaOf((from.place ?? to.place)?.outline ?? [])),
    ...best((link) => gap(...segmentOf(link)) * link.way.width),
  ]);
  const lines = [...links].map(({ from, to }): Segment => {
    const [start, end] = to.place ? [to.at, from.at] : [from.at, to.at];
    return [start, moved(start, heading(start, end), Math.min(ALONG_A_WAY, gap(start, end)))];
  });
  return lines.length > 0
    ? lines
    : [
        [
          [x, z],
          [x, z + 1],
        ],
      ];
}

/** What the costliest frame draws at the highest quality, with the traveler. It needs no renderer. */
export function findWorstFrame(street: Street): WorstFrame {
  const { town, bounds, spawn } = street;
  if (!town)
    return worstAlong(street, [
      [0, bounds.minZ],
      [0, bounds.maxZ],
    ]);
  // The spawn comes last, so that the town is left built about it.
  const frames = linesIn(town.layout, spawn)
    .toReversed()
    .map((line) => {
      street.buildAround(...line[0]);
      return worstAlong(street, line);
    });
  const names = Object.keys(frames[0].counts) as (keyof WorstFrame['counts'])[];
  const most = names.map((name) => [name, Math.max(...frames.map(({ counts }) => counts[name]))]);
  return { counts: Object.fromEntries(most), remarks: frames.flatMap(({ remarks }) => remarks).slice(0, 1) };
}
