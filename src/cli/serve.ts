import { once } from 'node:events';
import { watchFile } from 'node:fs';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { USUAL_PORT } from './arguments.ts';
import { readStreetFile } from './read-street-file.ts';
import { serveFolder } from './serve-folder.ts';
import { UsageError } from './usage-error.ts';

const LOOPBACK = '127.0.0.1';
/** A site elsewhere can point a name of its own at this machine, and would then read the file. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;
const SITE = '../site';
const POLL_MS = 200;

/** Adds a street file to the site: the file itself, a stream of its saves, and the parameters that ask for both. */
function withStreet(file: string, site: RequestListener): RequestListener {
  const pages = new Set<ServerResponse>();
  // By its path, since many editors save by putting another file in its place.
  watchFile(file, { interval: POLL_MS, persistent: false }, () => {
    for (const page of pages) page.write('data: saved\n\n');
  });
  return (request, response) => {
    const [path, search] = (request.url ?? '').split(/\?(.*)/);
    const query = new URLSearchParams(search);
    if (path === '/street.json') {
      readStreetFile(file).then(
        (bytes) =>
          response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' }).end(bytes),
        () => response.writeHead(404).end(),
      );
    } else if (path === '/saves') {
      response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }).flushHeaders();
      pages.add(response.on('close', () => pages.delete(response)));
    } else if (['/', '/index.html'].includes(path) && !query.has('street')) {
      query.set('street', 'street.json');
      query.set('watch', '1');
      response.writeHead(302, { location: `/?${query}` }).end();
    } else site(request, response);
  };
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${message})`;
    throw new UsageError(`port ${port} ${cause}. Choose another with --port.`);
  }
}

/** Serves the built site to this machine alone, and returns its URL. */
export async function serve(file: string | undefined, port: number | undefined): Promise<string> {
  const site = serveFolder(fileURLToPath(new URL(SITE, import.meta.url)));
  const answer = file === undefined ? site : withStreet(file, site);
  const server = createServer((request, response) => {
    if (OWN_HOST.test(request.headers.host ?? '')) answer(request, response);
    else response.writeHead(403).end(`Open this page at ${LOOPBACK} or localhost.`);
  });
  await listen(server, port);
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
