import { resolve } from 'node:path';
import { commentsOf } from '../../corpus/draft';
import { Source } from '../../exchange/format';
import { isRte, readForeign, rteText, type Part } from '../../exchange/read-source';
import { assertWithinLimit } from '../../exchange/table';
import { RteDocument } from '../../format/document';
import type { Corpus } from '../../format/pair';
import { problemsOf } from '../../format/problems';
import { writeRte } from '../../format/writer';
import type { ReadOptions } from '../../protocol/team';
import { InputError } from '../../support/errors';
import { foreignCorpus, readSource } from '../read-corpus';

const MOST_PROBLEMS = 10;
/** Errors by which no line and no label can be lost. */
const HARMLESS = ['missing-side', 'empty-side'];

/** Which syntax errors stop a job: all that could lose something, all of those but a repeated id, or none. */
type Strictness = 'by-id' | 'lossless' | 'lenient';

/** Reads the files of one job, and gathers its warnings. */
export class Inputs {
  readonly warnings: string[] = [];

  /** `unsaved` has the editor's text of some files. */
  constructor(private readonly unsaved: ReadonlyMap<string, string> = new Map()) {}

  readonly warn = (message: string): void => void this.warnings.push(message);

  /** For a job that changes a file or matches its ids. A file of another format is imported first. */
  async document(path: string): Promise<{ document: RteDocument; isImported: boolean }> {
    const source = await this.source(path);
    if (isRte(source)) return { document: this.checked(source, 'by-id'), isImported: false };
    return { document: new RteDocument(writeRte(await foreignCorpus(source))), isImported: true };
  }

  async corpus(path: string, strictness: Strictness): Promise<Corpus> {
    const source = await this.source(path);
    return isRte(source) ? corpusOf(this.checked(source, strictness)) : foreignCorpus(source);
  }

  /** For a job that carries the fields over into a new file, and nothing else. */
  async parts(path: string, options: ReadOptions = {}): Promise<Part[]> {
    const source = await this.source(path, options);
    if (!isRte(source)) return readForeign(source);
    const document = this.checked(source, 'lossless');
    if (commentsOf(document.blocks).some(({ length }) => length > 0)) this.warn(`${path}: its comments are left out.`);
    return [{ name: path, ...corpusOf(document) }];
  }

  private async source(path: string, options: ReadOptions = {}): Promise<Source> {
    const text = this.unsaved.get(resolve(path));
    if (text === undefined) return readSource(path, { ...options, warn: this.warn });
    return new Source(path, Buffer.from(text), { ...options, encoding: 'UTF-8' }, this.warn);
  }

  private checked(source: Source, strictness: Strictness): RteDocument {
    const document = new RteDocument(rteText(source));
    assertWithinLimit(source.name, document.blocks.length - 1);
    const [errors, warnings]: string[][] = [[], []];
    for (let i = 0; i < document.blocks.length && errors.length <= MOST_PROBLEMS; i++) {
      for (const { code, severity, message, range } of problemsOf(document, i)) {
        const isLet =
          strictness === 'lenient' || HARMLESS.includes(code) || (code === 'repeated-id' && strictness === 'lossless');
        const line = document.firstLineOf(i) + range.start.line + 1;
        (severity === 'error' && !isLet ? errors : warnings).push(`${source.name}:${line}: ${message}`);
      }
    }
    const listed = (all: string[]): string[] =>
      all.length > MOST_PROBLEMS ? [...all.slice(0, MOST_PROBLEMS), '"rte check" lists the rest.'] : all;
    const advice = 'Mend this first, or a line or a label would be lost.';
    if (errors.length > 0) throw new InputError([...listed(errors), advice].join('\n'));
    listed(warnings).forEach(this.warn);
    return document;
  }
}

const corpusOf = ({ blocks }: RteDocument): Corpus => ({ settings: blocks[0].fields, pairs: blocks.slice(1) });
