import { PairFile } from '../features/pair-file';
import { DEFAULT_SETTINGS, type EditorSettings } from '../protocol/settings';
import type { Listener } from './listener';
import { OpenFile } from './open-file';
import { Pool } from './pool';

/** The open files, and the worker that they share. */
export class Workspace {
  private readonly files = new Map<string, OpenFile>();
  private readonly pool = new Pool();
  private settings = DEFAULT_SETTINGS;

  constructor(private readonly listener: Listener) {}

  get(uri: string): OpenFile | undefined {
    return this.files.get(uri);
  }

  open(uri: string, version: number, text: string): void {
    this.close(uri);
    const file = new PairFile(uri, text);
    [file.version, file.editorSettings] = [version, this.settings];
    this.files.set(uri, new OpenFile(file, this.pool, this.listener));
  }

  close(uri: string): void {
    this.files.get(uri)?.close();
    this.files.delete(uri);
  }

  configure(settings: EditorSettings): void {
    this.settings = settings;
    for (const file of this.files.values()) file.configure(settings);
  }
}
