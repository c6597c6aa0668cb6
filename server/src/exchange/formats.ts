import type { Format } from './format';
import { csv, tsv } from './formats/delimited';
import { json, jsonLines } from './formats/json';
import { rteXml } from './formats/rte-xml';

/** A file is read by the first format that claims it. */
export const FORMATS: readonly Format[] = [rteXml, jsonLines, json, tsv, csv];
