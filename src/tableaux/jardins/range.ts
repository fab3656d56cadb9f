import { smoothstep, type Vec3 } from '../../core/math.ts';
import { noise } from '../../core/noise.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { sheet } from '../../visual/geometry/curved.ts';

const [COLUMNS, ROWS] = [72, 7];

/** A chain of snowy mountains along x, for the horizon. The first sun touches the flanks that face +x. */
export const makeRange = defineProp(
  'range',
  { length: length(300, 50, 1000), height: length(70, 10, 200) },
  (b, { length: span, height }) => {
    const seed = b.random.integer(0, 99);
    const ridged = (u: number, v: number, cells: number): number =>
      1 - Math.abs(noise(u + v * 0.04, v * 0.5, cells, Math.ceil(cells / 4), seed + cells) * 2 - 1);
    const heightAt = (u: number, v: number): number =>
      v * (0.2 + ridged(u, v, 4) * 0.5 + ridged(u, v, 11) * 0.22 + ridged(u, v, 27) * 0.08) * smoothstep(0.52, 0.15, Math.abs(u - 0.5));
    const at = (u: number, v: number): Vec3 => [(u - 0.5) * span, heightAt(u, v) * height - 1, -v * height * 0.7];
    sheet(b.paint('shown'), COLUMNS, ROWS, at, {
      dress(u, v) {
        const facing = ((heightAt(u - 0.007, v) - heightAt(u + 0.007, v)) * height) / (span * 0.014);
        const lit = facing * smoothstep(0.2, 0.6, heightAt(u, v));
        if (lit > 0.1) b.paint('shown', 'dawnLight', 1.4 + lit * 4);
        else b.paint('shown', 'woad', 0.7 + ridged(u, v * 3, 33) * v);
      },
    });
  },
);
