import type { Range, TextEdit } from 'vscode-languageserver-types';
import { shortened } from '../protocol/wording';
import type { Place } from './block';
import { rangeOf } from './positions';

export interface Fix {
  title: string;
  edits: TextEdit[];
}

/** Something wrong in a block. Its range and edits count lines from the top of that block. */
export interface Problem {
  /** Stable, for scripts and for the docs. */
  code: string;
  severity: 'error' | 'warning' | 'information';
  message: string;
  range: Range;
  fixes: Fix[];
}

const problem =
  (severity: Problem['severity']) =>
  (code: string, place: Place, message: string, ...fixes: (Fix | undefined)[]): Problem => ({
    code,
    severity,
    message,
    range: rangeOf(place),
    fixes: fixes.filter((fix) => fix !== undefined),
  });

export const error = problem('error');
export const warning = problem('warning');

export function replacing(title: string, place: Place, newText: string): Fix {
  return { title, edits: [{ range: rangeOf(place), newText }] };
}

const LONGEST_QUOTE = 40;

/** The user's text within a message: short, and on one line. */
export function quote(text: string): string {
  return JSON.stringify(shortened(text, LONGEST_QUOTE));
}
