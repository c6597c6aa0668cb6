// K_s straight from its definition, as the oracle for the fast one.
const nodesOf = (tree) => [tree, ...tree.children.flatMap(nodesOf)];
const placeholdersOf = ({ t, h }) => [...new Set([t, h].flatMap(nodesOf).flatMap((node) => node.placeholder ?? []))];

function treeKernel(a, b, lambda, rename = (placeholder) => placeholder) {
  const sameLabel = (x, y) =>
    x.label === y.label && (x.placeholder === undefined ? undefined : rename(x.placeholder)) === y.placeholder;
  const delta = (x, y) => {
    if (!sameLabel(x, y) || x.word !== y.word || x.children.length !== y.children.length) return 0;
    if (!x.children.every((child, i) => sameLabel(child, y.children[i]))) return 0;
    return x.children.reduce((product, child, i) => product * (1 + delta(child, y.children[i])), lambda);
  };
  return nodesOf(a).reduce((sum, x) => nodesOf(b).reduce((inner, y) => inner + delta(x, y), sum), 0);
}

function injections(from, into) {
  if (from.length === 0) return [[]];
  return into.flatMap((image) =>
    injections(
      from.slice(1),
      into.filter((other) => other !== image),
    ).map((rest) => [[from[0], image], ...rest]),
  );
}

export function plainCrossPairKernel(a, b, lambda) {
  if (placeholdersOf(a).length > placeholdersOf(b).length) return plainCrossPairKernel(b, a, lambda);
  const norm = (side) => Math.sqrt(treeKernel(a[side], a[side], lambda) * treeKernel(b[side], b[side], lambda));
  const norms = { t: norm('t'), h: norm('h') };
  const values = injections(placeholdersOf(a), placeholdersOf(b)).map((edges) => {
    const images = new Map(edges);
    const part = (side) => treeKernel(a[side], b[side], lambda, (from) => images.get(from)) / norms[side];
    return part('t') + part('h');
  });
  return Math.max(...values);
}
