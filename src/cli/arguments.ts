import { parseArgs } from 'node:util';
import { UsageError } from './usage-error.ts';

export const USUAL_PORT = 1350;

export const HELP = `Usage:
  sept-horloges [street.json]      Serve the walk on this machine. A street file is shown again at each save.
  sept-horloges check street.json  Build a street with no browser; print its counts and its faults.

Options:
  -p, --port <number>  The port to serve on; 0 takes any. Default: ${USUAL_PORT}, or any if that one is busy.
  -h, --help           Print this.
  -v, --version        Print the version.

Exit status: 0 if all is well, 1 for a mistake or a fault in the street, 2 for any other error.

The shortest street file is {"era": "renaissance", "seed": 7}.`;

interface Arguments {
  command: 'serve' | 'check' | 'help' | 'version';
  file?: string;
  port?: number;
}

const OPTIONS = {
  port: { type: 'string', short: 'p' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function readPort(value: string | boolean): number {
  if (typeof value === 'string' && /^\d+$/.test(value) && Number(value) < 2 ** 16) return Number(value);
  throw new UsageError(`--port needs a whole number from 0 to 65535; got ${value === true ? 'none' : `"${value}"`}.`);
}

export function readArguments(args: string[]): Arguments {
  // Not strict, since Node's own messages speak to the programmer.
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  for (const token of tokens)
    if (token.kind === 'option' && !Object.hasOwn(OPTIONS, token.name))
      throw new UsageError(`unknown option ${token.rawName}; expected --port, --help or --version.`);
  if (values.help) return { command: 'help' };
  if (values.version) return { command: 'version' };

  const command = positionals[0] === 'check' ? 'check' : 'serve';
  const files = positionals.slice(command === 'check' ? 1 : 0);
  if (files.length > 1) throw new UsageError(`expected one street file; got ${files.join(', ')}. See --help.`);
  const [file] = files;
  if (command === 'check' && !file) throw new UsageError('check needs a street file. See --help.');
  if (command === 'check' && values.port !== undefined) throw new UsageError('check takes no --port.');
  return { command, file, port: values.port === undefined ? undefined : readPort(values.port) };
}
