import { Vector3 } from 'three';
import { TEN_PAST_TEN } from '../core/hour.ts';
import { Position } from '../core/push-out.ts';
import { isUsablePlace, usableOr, usableStep } from '../core/usable.ts';
import type { Chooser } from '../visual/detail/chooser.ts';
import type { Company } from '../visual/folk/company.ts';
import type { Moment } from '../visual/geometry/anchors.ts';
import type { Shading } from '../visual/materials/shading.ts';
import type { VisualMaterials } from '../visual/materials/visual-materials.ts';
import type { Street } from './street.ts';

const LIGHT_FADE_SECONDS = 1.2;

/** What `update` was told, checked and in the street's own coordinates. It is good until the next call. */
interface Tick {
  dt: number;
  moment: Moment;
  visitor?: Position;
  lens?: Position;
}

const point = new Vector3();

/** What any street does as time passes: it runs its clock, fades its baked light in, and calls its people. */
export class StreetTime {
  readonly tick: Tick = { dt: 0, moment: { time: 0, hour: TEN_PAST_TEN }, visitor: undefined, lens: undefined };
  private readonly places = { visitor: new Position(), lens: new Position() };
  private readonly shading: Shading;
  private readonly company: Company;
  private readonly chooser: Chooser;

  constructor({ shading }: VisualMaterials, company: Company, chooser: Chooser) {
    this.shading = shading;
    this.company = company;
    this.chooser = chooser;
  }

  private locate(name: string, place: Position | undefined, inStreet: Position): Position | undefined {
    if (!place || !isUsablePlace(name, place)) return undefined;
    const { matrixWorld, fromWorld } = this.shading.frame.refresh();
    point.setFromMatrixPosition(matrixWorld).setX(place.x).setZ(place.z).applyMatrix4(fromWorld);
    inStreet.x = point.x;
    inStreet.z = point.z;
    return inStreet;
  }

  advance(
    seconds: number,
    { hour = TEN_PAST_TEN, visitor, lens, calm = false }: Parameters<Street['update']>[1] = {},
  ): Tick {
    const { tick, places, company } = this;
    const { uTime, uFalling, uBakeMix, uVolume } = this.shading.uniforms;
    tick.dt = usableStep('street.update: dt', seconds);
    tick.visitor = this.locate('street.update: the visitor’s place', visitor, places.visitor);
    tick.lens = this.locate('street.update: the lens’s place', lens, places.lens);
    if (!company.begun && this.chooser.hasBeenDrawn)
      company.load().catch((error) => console.warn('street.populate: the people could not be loaded.', error));
    uTime.value = tick.moment.time += calm ? 0 : tick.dt;
    uFalling.value = Number(!calm);
    tick.moment.hour = usableOr('street.update: hour', hour, tick.moment.hour);
    if (uVolume.value) uBakeMix.value = Math.min(1, uBakeMix.value + tick.dt / LIGHT_FADE_SECONDS);
    return tick;
  }

  skipFade(): void {
    const { uBakeMix, uVolume } = this.shading.uniforms;
    if (uVolume.value) uBakeMix.value = 1;
  }
}
