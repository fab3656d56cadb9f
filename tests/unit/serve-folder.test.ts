import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serveFolder } from '../../src/cli/serve-folder.ts';

const PAGE = 'abcdefghijklmnopqrstuvwxyz';
const folder = mkdtempSync(join(tmpdir(), 'sept-horloges-'));
for (const name of ['index.html', 'gone.js']) writeFileSync(join(folder, name), PAGE);
const server = createServer(serveFolder(folder)).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function get(path, headers = {}) {
  const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, { headers });
  return [response.status, await response.text()];
}

test.each([
  'bytes=20-5',
  'bytes=0-99999999999999999999',
  'bytes=-5',
  'bytes=5--2',
  'bytes=0-1,4-5',
  'lines=1-2',
  'bytes',
])('the range "%s" is answered with the whole file', async (range) =>
  expect(await get('/', { range })).toEqual([200, PAGE]),
);

test('a plain range is honoured, or refused if it lies beyond the file', async () => {
  expect(await get('/', { range: 'bytes=2-4' })).toEqual([206, 'cde']);
  expect(await get('/', { range: 'bytes=23-' })).toEqual([206, 'xyz']);
  expect(await get('/', { range: 'bytes=90-' })).toEqual([416, '']);
});

test.each(['/%', '/%00', '/__proto__', '//'])('the path "%s" leaves the server running', async (path) => {
  expect((await get(path))[0]).toBe(404);
});

test('a file that has gone since the start ends only its own request', async () => {
  rmSync(join(folder, 'gone.js'));
  await expect(get('/gone.js')).rejects.toThrow();
  expect(await get('/')).toEqual([200, PAGE]);
});
