import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licence of each library that esbuild took code from, since the bundles redistribute it. */
export function bundledLicences(metafiles) {
  const inputs = metafiles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(join(folder, file), 'utf8'))];
  });
  return notices.map((parts) => parts.join('\n\n').trim()).join(`\n\n${'-'.repeat(80)}\n\n`) + '\n';
}
