#!/usr/bin/env node
import { HELP, readArguments } from './arguments.ts';
import { readStreetFile } from './read-street-file.ts';
import { serve } from './serve.ts';
import { UsageError } from './usage-error.ts';

/** Set by the build. */
declare const VERSION: string;

async function run(): Promise<void> {
  const { command, file, port } = readArguments(process.argv.slice(2));
  if (command === 'help') return console.log(HELP);
  if (command === 'version') return console.log(VERSION);
  const bytes = file === undefined ? undefined : await readStreetFile(file);
  if (command === 'check' && file && bytes) {
    // Serving needs none of the kit.
    const { check } = await import('./check.ts');
    process.exitCode = check(file, bytes) ? 0 : 1;
    return;
  }
  const url = await serve(file, port);
  console.log(file ? `Walk ${file} at ${url}\nSave the file to see it change. Ctrl+C stops.` : `Walk at ${url}`);
}

run().catch((error) => {
  if (!(error instanceof UsageError)) throw error;
  console.error(`sept-horloges: ${error.message}`);
  process.exitCode = 2;
});
