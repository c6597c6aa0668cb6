import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ACTION_KEYS } from '../../../client/src/labelling/keys';
import { contributes, icon } from '../../../package.json';
import { DEFAULT_GENERALITY, GENERALITY_CHOICES } from '../../../server/src/generality/options';
import { DEFAULT_SETTINGS, ORDERS } from '../../../server/src/protocol/settings';

const settings = Object.assign({}, ...contributes.configuration.map(({ properties }) => properties));
const flattened = (value: unknown, name: string): [string, unknown][] =>
  typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value!).flatMap(([key, inner]) => flattened(inner, `${name}.${key}`))
    : [[name, value]];

it("declares the server's settings, with its defaults and choices", () => {
  const defaults = flattened({ ...DEFAULT_SETTINGS, generality: DEFAULT_GENERALITY }, 'rte');
  expect(new Map(Object.keys(settings).map((name) => [name, settings[name].default]))).toEqual(new Map(defaults));
  expect(settings['rte.labelling.order'].enum).toEqual(ORDERS);
  for (const [name, values] of Object.entries(GENERALITY_CHOICES)) {
    expect(new Set(settings[`rte.generality.${name}`].enum)).toEqual(new Set(values));
  }
});

it('binds the keys that the legend names, and plain keys only in the mode', () => {
  for (const { name, key } of ACTION_KEYS) {
    expect(contributes.keybindings).toContainEqual(expect.objectContaining({ command: 'rte.key', args: name, key }));
  }
  for (const { key, when } of contributes.keybindings) {
    expect(key).not.toMatch(/ctrl\+alt/);
    expect(when).toContain('editorTextFocus && editorLangId == rte');
    if (!key.includes('+')) expect(when).toMatch(/^resource in rte\.labelling &&/);
  }
});

it('refers only to commands and files that exist', () => {
  const manifest = JSON.stringify(contributes);
  const declared = contributes.commands.map(({ command }) => command);
  for (const [, command] of manifest.matchAll(/command(?:":"|:)(rte\.\w+)/gi)) {
    expect(declared).toContain(command);
  }
  const paths = [icon, ...manifest.match(/(media|syntaxes)\/[\w./-]+/g)!];
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  expect(new Set(contributes.commands.map(({ category }) => category))).toEqual(new Set(['RTE']));
});

it('has every setting in the manual', () => {
  const manual = readFileSync('docs/annotating.md', 'utf8');
  expect(Object.keys(settings).filter((name) => !manual.includes(name))).toEqual([]);
});
