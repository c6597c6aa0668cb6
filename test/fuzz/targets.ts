// Each target feeds one reader a damaged input and uses what comes out. It may throw an InputError, and nothing else.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { analysePair } from '../../server/src/alignment/analyse';
import { toExample } from '../../server/src/entailment/example';
import { explain } from '../../server/src/entailment/explain';
import { decodeModel } from '../../server/src/entailment/model-file';
import { Source } from '../../server/src/exchange/format';
import { readForeign } from '../../server/src/exchange/read-source';
import { RteDocument } from '../../server/src/format/document';
import { setFields, swapSides } from '../../server/src/format/edits';
import { formatDocument } from '../../server/src/format/formatter';
import { sidesOf } from '../../server/src/format/pair';
import { problemsOf } from '../../server/src/format/problems';
import { readRte } from '../../server/src/format/reader';
import { loadModel } from '../../server/src/host/model';
import { packagePath, shippedModelPath } from '../../server/src/host/paths';
import { loadResources } from '../../server/src/host/resources';
import { decodeCounts } from '../../server/src/language/counts/count-index';
import { decodeEnglish } from '../../server/src/language/english/parse';
import { formatTree } from '../../server/src/language/tree';
import { Lexicon } from '../../server/src/language/wordnet/lexicon';
import type { Random } from '../../server/src/support/random';
import { below, mutateContainer, mutateText, pick } from './mutate';

const tour = readFileSync(packagePath('examples', 'tour.rte'), 'utf8');
const pairs = readRte(tour).pairs.map(sidesOf);
const { resources } = loadResources();
const model = loadModel();

const FOREIGN = Object.entries({
  'a.csv': 'id,premise,hypothesis,label\n1,"An owl, asleep",A bird,entailment\n2,A cat,"A ""pet""",neutral\n',
  'a.tsv': 'sentence1\tsentence2\tgold_label\nAn owl\tA "bird\tentailment\nA cat\tA pet\t-\n',
  'a.jsonl':
    '{"id":1,"text":"An owl","hypothesis":"A bird","label":"yes","meta":{"a":[1]}}\n{"text":"A","hypothesis":"B"}\n',
  'a.xml':
    '<entailment-corpus><pair id="1" entailment="YES"><t>An &amp; owl</t><h>A bird</h></pair></entailment-corpus>',
});

function binary(name: string, use: (bytes: Buffer, random: Random) => unknown) {
  const bytes = readFileSync(shippedModelPath(name));
  return (random: Random) => use(mutateContainer(bytes, random), random);
}

const analyseWith = (own: object, random: Random) =>
  toExample(analysePair(pick(pairs, random), { ...resources, ...own }));

export const TARGETS: Record<string, (random: Random) => unknown> = {
  rte(random) {
    const text = mutateText(tour.slice(below(tour.length, random)).slice(0, 600), random);
    const document = new RteDocument(text);
    assert.equal(document.text, text);
    formatDocument(document);
    document.blocks.forEach((block, index) => {
      problemsOf(document, index);
      setFields(block, { entails: 'no' }, '\n');
      swapSides(block, '\n');
    });
  },
  text(random) {
    const { t, h } = pick(pairs, random);
    explain(model, analysePair({ t: mutateText(t, random), h: mutateText(h, random) }, resources));
  },
  tree(random) {
    const pair = pick(pairs, random);
    const tTree = mutateText(formatTree(analysePair(pair, resources).trees!.t), random);
    explain(model, analysePair({ ...pair, tTree }, resources));
  },
  import(random) {
    const [name, text] = pick(FOREIGN, random);
    return readForeign(new Source(name, Buffer.from(mutateText(text, random)), {}, () => {}));
  },
  counts: binary('counts.bin', (bytes, random) => analyseWith({ counts: decodeCounts(bytes) }, random)),
  parser: binary('parser.bin', (bytes, random) => analyseWith({ parser: decodeEnglish(bytes) }, random)),
  wordnet: binary('wordnet.bin', (bytes, random) => analyseWith({ lexicon: new Lexicon(bytes) }, random)),
  model: binary('entailment.bin', (bytes, random) =>
    explain(decodeModel(bytes), analysePair(pick(pairs, random), resources)),
  ),
};
