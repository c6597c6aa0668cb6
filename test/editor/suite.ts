// Runs inside the extension host, under code-server or @vscode/test-electron. Its tests are bundled beside it.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Mocha from 'mocha';

export async function run() {
  const mocha = new Mocha({ timeout: 90_000, color: false });
  for (const file of readdirSync(__dirname)) if (file.endsWith('.api.js')) mocha.addFile(join(__dirname, file));
  if (process.env.RTE_GREP) mocha.grep(process.env.RTE_GREP);
  const failures = await new Promise<number>((done) => mocha.run(done));
  if (failures > 0) throw new Error(`${failures} tests failed`);
}
