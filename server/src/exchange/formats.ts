import type { FormatName } from '../protocol/team';
import type { Format } from './format';
import { csv, tsv } from './formats/delimited';
import { doccano } from './formats/doccano';
import { excel } from './formats/excel';
import { json, jsonLines } from './formats/json';
import { labelStudio } from './formats/label-studio';
import { prodigy } from './formats/prodigy';
import { rteXml } from './formats/rte-xml';

/** A file is read by the first format that claims it. */
export const FORMATS: Record<FormatName, Format> = {
  xlsx: excel,
  'rte-xml': rteXml,
  'label-studio': labelStudio,
  prodigy,
  doccano,
  jsonl: jsonLines,
  json,
  tsv,
  csv,
};
