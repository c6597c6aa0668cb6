interface Change {
  range: Record<'start' | 'end', { line: number; character: number }>;
  text: string;
}

/** Where a line stands after one edit, whose changes apply in turn. Undefined if the edit replaced the line. */
export function followLine(line: number, changes: readonly Change[]): number | undefined {
  for (const { range, text } of changes) {
    const { start, end } = range;
    const added = text.split('\n').length - 1;
    if (end.line < line || (end.line === line && end.character === 0)) line += added - (end.line - start.line);
    else if (start.line <= line && start.line < end.line) return undefined;
  }
  return line;
}
