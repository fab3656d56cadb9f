import type { MountedWalk } from '../mount-walk.ts';

/** Shows a street file again each time that the command reports it saved, from where the visitor stood. */
export function watchStreet(walk: MountedWalk, url: URL): void {
  async function showAgain(): Promise<void> {
    await walk.ready;
    const { traveler, camera } = walk.inspection.state();
    const wasInFile = walk.inspection.world().tableaux === 1;
    await walk.showStreet(url);
    const { yaw, pitch, distance } = camera;
    if (wasInFile) walk.inspection.place({ x: traveler.x, z: traveler.z, yaw, pitch, distance });
  }
  // The walk shows a mistake itself.
  new EventSource('saves').onmessage = () => showAgain().catch(() => {});
}
