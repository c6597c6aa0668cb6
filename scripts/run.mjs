// Runs a TypeScript program as the product is run: bundled. Loaders that keep function names slow hot code severalfold.
import { spawnSync } from 'node:child_process';
import { dirname, resolve } from 'node:path';
import { build } from 'esbuild';

const [entry, ...args] = process.argv.slice(2);
const outfile = `build/programs/${entry.replaceAll('/', '-')}.js`;
const define = { __dirname: JSON.stringify(resolve(dirname(entry))) };
await build({
  define,
  entryPoints: [entry],
  outfile,
  bundle: true,
  packages: 'external',
  platform: 'node',
  sourcemap: true,
});
const flags = ['--enable-source-maps', '--max-old-space-size=6000'];
process.exitCode = spawnSync(process.execPath, [...flags, outfile, ...args], { stdio: 'inherit' }).status ?? 1;
