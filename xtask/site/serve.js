// Serves a folder on this computer, with the headers that shared memory needs: `node serve.js FOLDER PORT`.

import { createServer } from 'node:http';

import sirv from 'sirv';

const [folder, port] = process.argv.slice(2);
const files = sirv(folder, { dev: true });

const server = createServer((request, response) => {
  response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
  response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
  files(request, response);
});
server.once('error', () => server.listen(0, '127.0.0.1'));
server.on('listening', () => console.log(`Chalklight is at http://127.0.0.1:${server.address().port}/`));
server.listen(Number(port), '127.0.0.1');
