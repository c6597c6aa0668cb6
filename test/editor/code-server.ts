// A real VS Code without the internet: code-server on the loopback address, shown by headless Chromium.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import which from 'which';

export const CHECKOUT = resolve(__dirname, '../..');

export interface LaunchOptions {
  /** What the workspace folder holds at the start. */
  files?: Record<string, string | Uint8Array>;
  settings?: Record<string, unknown>;
  keybindings?: object[];
  /** A VSIX to install, or a folder to load. By default RTE_VSIX, or else the checkout as it is built. */
  extension?: string;
  /** Opens the folder in Restricted Mode. */
  untrusted?: boolean;
  viewport?: { width: number; height: number };
  deviceScaleFactor?: number;
}

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'chat.disableAIFeatures': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
};
const SERVER_FLAGS = '--bind-addr 127.0.0.1:0 --auth none --disable-proxy --disable-telemetry --disable-update-check';
const BROWSER_FLAGS =
  '--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync';

/** A clean profile and a workspace folder, whose name has a blank and a non-ASCII letter on purpose. */
export function makeProfile({ files = {}, settings, keybindings = [] }: LaunchOptions) {
  const home = mkdtempSync(join(tmpdir(), 'rte-editor-'));
  const folder = join(home, 'corpus é');
  const user = join(home, 'data', 'User');
  for (const path of [folder, user]) mkdirSync(path, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  writeFileSync(join(user, 'keybindings.json'), JSON.stringify(keybindings));
  writeFileSync(join(user, 'settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  const flags = ['--user-data-dir', join(home, 'data'), '--extensions-dir', join(home, 'extensions')];
  const remove = () => rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  return { home, folder, flags, remove };
}

async function startServer(profile: ReturnType<typeof makeProfile>, vsix: string | undefined, untrusted: boolean) {
  const prefix = process.env.CODE_SERVER;
  if (!prefix) throw new Error('Set CODE_SERVER to a folder that holds the code-server package of conda-forge.');
  const node = join(prefix, 'bin', 'node');
  const args = [join(prefix, 'share/code-server/out/node/entry.js'), ...profile.flags];
  const env = { ...process.env, EXTENSIONS_GALLERY: '{}', XDG_CONFIG_HOME: profile.home, XDG_DATA_HOME: profile.home };
  if (vsix) execFileSync(node, [...args, '--install-extension', resolve(vsix)], { env });

  args.push(...SERVER_FLAGS.split(' '), ...(untrusted ? [] : ['--disable-workspace-trust']));
  const server = spawn(node, args, { detached: true, stdio: ['ignore', 'pipe', 'ignore'], env });
  const stop = () => {
    process.off('exit', stop);
    // Its process group holds the extension host and the language server too.
    if (server.pid && server.exitCode === null) process.kill(-server.pid, 'SIGKILL');
    profile.remove();
  };
  process.on('exit', stop);
  const host = await new Promise<string>((found, failed) => {
    server.on('error', failed).on('exit', (code) => failed(new Error(`code-server ended with code ${code}`)));
    createInterface(server.stdout).on('line', (line) => {
      const address = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(line);
      if (address) found(address[1]);
    });
  });
  return { host, stop };
}

// Node runs no exit handler when a signal ends it.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

export async function launchCodeServer(options: LaunchOptions = {}) {
  const extension = options.extension ?? process.env.RTE_VSIX ?? CHECKOUT;
  const vsix = extension.endsWith('.vsix') ? extension : undefined;
  const { viewport = { width: 1400, height: 900 }, deviceScaleFactor } = options;
  const profile = makeProfile(options);
  const server = await startServer(profile, vsix, options.untrusted ?? false);
  const browser = await chromium.launch({ executablePath: which.sync('chromium'), args: BROWSER_FLAGS.split(' ') });
  const page = await browser.newPage({ viewport, deviceScaleFactor });

  /** Loads the window. `paths` are VS Code's start-up arguments, such as `openFile`. */
  async function load(paths: Record<string, string> = {}) {
    const payload = Object.entries({ ...(!vsix && { extensionDevelopmentPath: extension }), ...paths }).map(
      ([name, path]) => [name, `vscode-remote://${server.host}${encodeURI(path)}`],
    );
    const query = `folder=${encodeURIComponent(profile.folder)}&payload=${encodeURIComponent(JSON.stringify(payload))}`;
    await page.goto(`http://${server.host}/?${query}`);
  }

  async function close() {
    await browser.close();
    server.stop();
  }
  return { page, folder: profile.folder, load, close };
}

export type CodeServer = Awaited<ReturnType<typeof launchCodeServer>>;
