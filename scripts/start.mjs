// Opens the example in the first editor on PATH, with the extension loaded; without one, prints its analysis.
import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL, URL, URLSearchParams } from 'node:url';
import spawn from 'cross-spawn';
import open from 'open';
import which from 'which';

function run(command, ...args) {
  const { status } = spawn.sync(command, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

/** code-server takes the extension and the file from the page's address, not from its arguments. */
function serve(folder, paths) {
  const server = spawn('code-server', ['--bind-addr', '127.0.0.1:0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  createInterface(server.stdout).on('line', (line) => {
    console.log(line);
    const address = /listening on (https?:\S+)/.exec(line)?.[1];
    if (address === undefined) return;
    const url = new URL(address);
    const remote = ([key, path]) => [key, `vscode-remote://${url.host}${pathToFileURL(path).pathname}`];
    url.search = new URLSearchParams({ folder, payload: JSON.stringify(Object.entries(paths).map(remote)) });
    console.log(`\nThe example is at ${url}\n`);
    open(url.href).catch(() => console.log('Open that address in a browser.'));
  });
}

run(process.execPath, 'scripts/build.mjs');

// A copy, so that trying the keys leaves the checkout clean. Labels in an earlier copy stay.
const folder = resolve('build/example');
const example = resolve(folder, 'tour.rte');
mkdirSync(folder, { recursive: true });
if (!existsSync(example)) copyFileSync('examples/tour.rte', example);

const editor = ['code', 'codium', 'code-server'].find((name) => which.sync(name, { nothrow: true }));
if (editor === 'code-server') serve(folder, { extensionDevelopmentPath: resolve('.'), openFile: example });
else if (editor) run(editor, `--extensionDevelopmentPath=${resolve('.')}`, example);
else {
  console.error('No code, codium or code-server is on PATH, so here is the analysis of examples/tour.rte.\n');
  run(process.execPath, 'dist/cli.js', 'analyze', 'examples/tour.rte');
}
