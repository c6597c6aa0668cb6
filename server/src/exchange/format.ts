import { isUtf8 } from 'node:buffer';
import type { FormatName, ReadOptions } from '../protocol/team';
import { decodeText, encodingOf } from './decode';
import type { Layout } from './imported';
import { readRecords, type Records } from './records';
import type { Sheet, Table } from './table';

/** Takes what the user should know although the work goes on. */
export type Warn = (message: string) => void;

/** Another tool's file format. To add one, write one of these and list it in `formats.ts`. */
export interface Format {
  name: FormatName;
  /** Whether the file looks like this format. */
  claims(source: Source): boolean;
  read(source: Source): Table[] | Promise<Table[]>;
  write(sheet: Sheet): string | Promise<Uint8Array>;
  /** Its own column names and label spellings, given the values of `entails` that are in use. */
  layout?(values: ReadonlySet<string>): Layout;
  /** When an export takes the names that the pairs were imported with. If absent, never. */
  sourceNames?: 'by-default' | 'on-request';
  /** Names, in their `plain` form, that plain data may not have in this format. */
  reserved?: readonly string[];
}

/** A file to be read. It is decoded and parsed once, however many formats look at it. */
export class Source {
  private decoded: string | undefined;
  private parsed: Records | undefined;

  constructor(
    readonly name: string,
    readonly bytes: Uint8Array,
    readonly options: ReadOptions,
    readonly warn: Warn,
  ) {}

  get extension(): string {
    return /\.(\w+)(?:\.gz)?$/.exec(this.name.toLowerCase())?.[1] ?? '';
  }

  get text(): string {
    if (this.decoded !== undefined) return this.decoded;
    const encoding = this.options.encoding ?? encodingOf(this.bytes);
    this.decoded = decodeText(this.bytes, encoding);
    const isSure = encoding === 'UTF-8' ? isUtf8(this.bytes) : encoding.startsWith('UTF');
    if (!isSure && !this.options.encoding) {
      this.warn(`${this.name}: read as ${encoding}. If letters look wrong, save it as UTF-8 or give --encoding.`);
    }
    return this.decoded;
  }

  get isJson(): boolean {
    return /^\s*(?:\{\s*["}]|\[\s*[{\]])/.test(this.text) || /^(?:nd)?jsonl?$/.test(this.extension);
  }

  get records(): Records {
    return (this.parsed ??= readRecords(this.name, this.text, this.extension));
  }
}
