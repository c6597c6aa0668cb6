// The XML of the RTE challenges: <pair id entailment task><t/><h/></pair>.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { Format, Source } from '../format';
import { assertFewMatches, freeName, tableOf, type Cells, type Row, type Table } from '../table';

export const rteXml: Format = {
  name: 'rte-xml',
  extension: 'xml',
  claims: ({ text }) => /^\s*<[?!a-z]/i.test(text),
  read: (source) => [readXml(source)],
  write: () => '',
};

const elementsOf = ({ children }: XmlElement): XmlElement[] => children.filter((node) => node instanceof XmlElement);

function readXml({ name, text }: Source): Table {
  assertFewMatches(name, text, /<pair[\s>]/g);
  const root = parseXml(text).root!;
  const rows = elementsOf(root).map((pair, i): Row => {
    const cells: Cells = new Map(Object.entries(pair.attributes));
    for (const child of elementsOf(pair)) cells.set(freeName(child.name, cells), child.text.trim());
    return { at: i + 1, cells };
  });
  return tableOf(name, 'item', rows);
}
