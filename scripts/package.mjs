// Makes build/rte-annotator.vsix and build/rte-annotator.tgz from the "files" of package.json.
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { createVSIX } from '@vscode/vsce';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const [vsix, tarball] = [`build/${name}.vsix`, `build/${name}.tgz`];

rmSync('dist', { recursive: true, force: true });
mkdirSync('build', { recursive: true });
// Packing runs the "prepare" script, which builds dist/ afresh.
execSync('npm pack --pack-destination build --loglevel warn --ignore-scripts=false', {
  stdio: ['ignore', 'ignore', 'inherit'],
});
renameSync(`build/${name}-${version}.tgz`, tarball);
await createVSIX({ packagePath: vsix, dependencies: false, allowMissingRepository: true, rewriteRelativeLinks: false });

for (const path of [vsix, tarball]) console.log(`${path}  ${(statSync(path).size / 1e6).toFixed(1)} MB`);
