// Builds dist/. --watch keeps building; --types adds the library's declarations.
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { build, context } from 'esbuild';
import { bundles } from './bundles.mjs';
import { bundledLicences } from './licences.mjs';

if (process.argv.includes('--watch')) {
  for (const bundle of bundles) {
    const builder = await context(bundle);
    await builder.rebuild();
    await builder.watch();
  }
  console.log('Watching for changes');
} else {
  const results = await Promise.all(bundles.map(build));
  writeFileSync('dist/THIRD-PARTY.txt', bundledLicences(results.map(({ metafile }) => metafile)));
  if (process.argv.includes('--types')) execSync('npx tsc -p tsconfig.types.json', { stdio: 'inherit' });
}
