import { parseArgs } from 'node:util';

/** What a command line asks of the benchmark, in a walk of so many `streets`. A list left out is taken whole. */
export function readBenchOptions(args, streets) {
  const defaults = {
    tableau: Array.from({ length: streets }, (_, i) => i + 1).join(),
    quality: 'low,medium,high',
    size: '1280x800',
    only: 'processor,frames,crowd,long,town,browser,script',
  };
  const options = Object.fromEntries(
    Object.entries(defaults).map(([name, value]) => [name, { type: 'string', default: value }]),
  );
  const { values } = parseArgs({ args, options: { ...options, angle: { type: 'string' } } });

  function listOf(name) {
    const given = values[name].split(',');
    if (given.every((each) => defaults[name].split(',').includes(each))) return given;
    throw new RangeError(`--${name} must be among ${defaults[name]}; got ${values[name]}.`);
  }
  const [tableaux, qualities, parts] = ['tableau', 'quality', 'only'].map(listOf);
  if (!/^\d+x\d+$/.test(values.size)) throw new RangeError(`--size must be like ${defaults.size}; got ${values.size}.`);
  return { tableaux, qualities, parts, size: values.size.split('x').map(Number), angle: values.angle };
}
