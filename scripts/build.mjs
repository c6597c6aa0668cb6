// Bundles everything into dist/, so that neither package has dependencies to install.
import { existsSync } from 'node:fs';
import { build, context } from 'esbuild';

const common = { bundle: true, outdir: 'dist', logLevel: 'warning', sourcemap: true };
const entries = {
  extension: 'client/src/extension.ts',
  server: 'server/src/lsp/main.ts',
  cli: 'server/src/cli/main.ts',
  index: 'server/src/index.ts',
};
const node = { ...common, platform: 'node', target: 'node20', external: ['vscode'], mainFields: ['module', 'main'] };
const bundles = [
  { ...node, entryPoints: Object.fromEntries(Object.entries(entries).filter(([, path]) => existsSync(path))) },
  { ...node, entryPoints: ['server/src/host/workers/*.ts'], outdir: 'dist/workers', logLevel: 'error' },
  {
    ...common,
    entryPoints: ['client/src/webviews/*/main.tsx'],
    outdir: 'dist/webviews',
    outbase: 'client/src/webviews',
    entryNames: '[dir]',
    minify: true,
    logLevel: 'error',
  },
].filter((b) => b.outdir === 'dist' || existsSync(b.entryPoints[0].split('/*')[0]));

if (process.argv.includes('--watch')) for (const bundle of bundles) await (await context(bundle)).watch();
else await Promise.all(bundles.map(build));
