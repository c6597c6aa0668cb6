// Installs the locked dependencies, unless they are there already.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { packages } = readJson('package-lock.json');

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  return (
    existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === packages[folder].version
  );
}

if (!Object.keys(packages[''].devDependencies).every(isInstalled)) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
