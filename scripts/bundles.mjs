const common = { bundle: true, logLevel: 'warning', sourcemap: true, metafile: true };
const node = { ...common, platform: 'node', target: 'node20', external: ['vscode'], mainFields: ['module', 'main'] };

/** Everything is bundled, so neither package has dependencies to install. */
export const bundles = [
  {
    ...node,
    outdir: 'dist',
    entryPoints: {
      extension: 'client/src/extension.ts',
      server: 'server/src/lsp/main.ts',
      cli: 'server/src/cli/main.ts',
      index: 'server/src/index.ts',
    },
  },
  { ...node, outdir: 'dist/workers', entryPoints: ['server/src/host/workers/*.ts'] },
  {
    ...common,
    outdir: 'dist/webviews',
    entryPoints: ['client/src/webviews/**/main.tsx'],
    outbase: 'client/src/webviews',
    entryNames: '[dir]',
    minify: true,
  },
];
