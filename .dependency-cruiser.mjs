// Each folder of server/src may import only from those before it. See docs/architecture.md.
const layers = [
  'support',
  'protocol',
  'format',
  'exchange',
  'language',
  'generality',
  'alignment',
  'entailment',
  'corpus',
  'features',
  'host',
  'lsp',
  'cli',
];
const folders = (names) => `^server/src/(${names.join('|')})/`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...layers
      .slice(0, -1)
      .map((layer, i) => rule(`${layer}-layer`, { path: folders([layer]) }, { path: folders(layers.slice(i + 1)) })),
    rule('client-imports-protocol-only', { path: '^client/' }, { path: '^server/', pathNot: folders(['protocol']) }),
    rule(
      'core-does-no-io',
      { path: folders(layers.slice(0, layers.indexOf('host'))) },
      { path: '^(node:)?(fs|child_process|worker_threads)' },
    ),
    rule('offline', { path: '^(client|server)/' }, { path: '^(node:)?(https?|http2|net|dgram|dns|tls)$' }),
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
