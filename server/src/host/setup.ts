import { dirname, isAbsolute, resolve } from 'node:path';
import { URI } from 'vscode-uri';
import type { PairFile } from '../features/pair-file';
import { readGeneralityOptions, type GeneralityOptions } from '../generality/options';

/** What to load for a file. */
export interface Setup {
  language: string;
  /** Absolute paths. Absent means the shipped one; null, a relative path in a file that has no folder yet. */
  counts?: string | null;
  model?: string | null;
  generality: GeneralityOptions;
}

export function setupOf({ uri, settings, editorSettings }: PairFile): Setup {
  const { scheme, fsPath } = URI.parse(uri);
  const locate = (path: string | undefined): string | null | undefined => {
    if (path === undefined || isAbsolute(path)) return path;
    return scheme === 'file' ? resolve(dirname(fsPath), path) : null;
  };
  return {
    language: settings.language,
    counts: locate(settings.counts),
    model: locate(settings.model),
    generality: readGeneralityOptions(editorSettings.generality),
  };
}
