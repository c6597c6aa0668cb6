// `npm run test:editor -- [PART-OF-FILE-NAME…] [--grep TITLE]`
// *.api.ts runs inside the editor: in code-server if CODE_SERVER is set, otherwise in a downloaded VS Code.
// *.ui.ts drives code-server from outside, and leaves screenshots in build/screenshots.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import Mocha from 'mocha';
import { CHECKOUT, launchCodeServer, makeProfile } from './code-server';

const { values, positionals: names } = parseArgs({ options: { grep: { type: 'string' } }, allowPositionals: true });
if (values.grep) process.env.RTE_GREP = values.grep;

function chosenFiles(suffix: string) {
  return readdirSync(__dirname)
    .filter((file) => file.endsWith(suffix) && (names.length === 0 || names.some((name) => file.includes(name))))
    .map((file) => join(__dirname, file));
}

async function bundleSuite(files: string[]) {
  const outdir = join(CHECKOUT, 'build', 'editor-suite');
  rmSync(outdir, { recursive: true, force: true });
  const entryPoints = [join(__dirname, 'suite.ts'), ...files];
  await build({ entryPoints, outdir, bundle: true, platform: 'node', external: ['vscode', 'mocha'] });
  return { extensionDevelopmentPath: CHECKOUT, extensionTestsPath: join(outdir, 'suite.js') };
}

async function passesInCodeServer(files: string[]) {
  const paths = await bundleSuite(files);
  const { page, load, close } = await launchCodeServer();
  await page.exposeFunction('codeAutomationLog', (_level: string, args: unknown[]) => {
    // Mocha indents its report; the rest is the editor's own log.
    if (/^\s/.test(String(args[0]))) console.log(...args);
  });
  const code = await new Promise((exit, fail) => {
    setTimeout(() => fail(new Error('The suite did not end in five minutes.')), 300_000).unref();
    page.exposeFunction('codeAutomationExit', exit).then(() => load(paths), fail);
  });
  await close();
  return code === 0;
}

async function passesInElectron(files: string[]) {
  const { folder, flags, remove } = makeProfile({});
  return (await runTests({ ...(await bundleSuite(files)), launchArgs: [folder, ...flags] }).finally(remove)) === 0;
}

function passesFromOutside(files: string[]) {
  const mocha = new Mocha({ timeout: 180_000, slow: 10_000, grep: values.grep });
  mocha.files = files;
  return new Promise<boolean>((done) => mocha.run((failures) => done(failures === 0)));
}

async function main() {
  const [inside, outside] = [chosenFiles('.api.ts'), chosenFiles('.ui.ts')];
  if (inside.length + outside.length === 0) throw new Error(`No editor test is named like ${names.join(' or ')}.`);
  const hasCodeServer = Boolean(process.env.CODE_SERVER);
  const results = [];
  if (inside.length > 0) results.push(await (hasCodeServer ? passesInCodeServer : passesInElectron)(inside));
  if (outside.length > 0 && hasCodeServer) results.push(await passesFromOutside(outside));
  else if (outside.length > 0) console.log(`Skipped ${outside.length} files of tests that need CODE_SERVER.`);
  process.exit(results.every(Boolean) ? 0 : 1);
}

void main();
