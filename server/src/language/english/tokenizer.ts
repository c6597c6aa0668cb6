import type { Span } from '../text';
import { treebankSpelling } from './spelling';

export interface Word extends Span {
  word: string;
}

const ABBREVIATIONS = [
  'Mr Mrs Ms Messrs Dr Prof Sr Jr St Mt Ft Gen Col Lt Sgt Capt Cpl Maj Adm Cmdr Gov Sen Rep Pres Rev Hon Supt',
  'Inc Corp Co Cos Ltd Bros Dept Univ Assn Ave Blvd Rd Ph\\.D Jan Feb Aug Sep Sept Oct Nov Dec',
  'Ala Ariz Calif Colo Conn Fla Ga Kan Ky Md Mich Minn Neb Nev Okla Tenn Va Vt Wis Wyo',
  'mr mrs dr prof jr inc corp ltd MR MRS DR INC etc vs v cf approx',
].flatMap((line) => line.split(' '));
const ABBREVIATIONS_BEFORE_NUMBERS = 'No Nos no Fig fig Vol vol pp p ca c Art Mar Apr Jun Jul'.split(' ');

/** The treebank splits a word at its hyphens, except after these. */
const PREFIXES = 'non e anti re co mid sub pre post pro multi ex semi cross counter inter intra un de neo pan al'.split(
  ' ',
);

const eitherCase = (word: string): string => `[${word[0]}${word[0].toUpperCase()}]${word.slice(1)}`;

// Every repetition is bounded, so that no input makes matching slow.
const LETTERS = String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}_\u00ad\u200c\u200d]{0,255}`;
const JOINERS = [
  String.raw`['’ʼ](?=\p{L})`,
  String.raw`(?<=\d)[.,:/](?=\d)`,
  String.raw`\.(?=(?:com|org|net|edu|gov|io)\b)`,
  String.raw`(?<=(?<![\p{L}\p{N}])\p{L})\.(?=\p{L}(?![\p{L}\p{N}]))`,
  String.raw`(?<=\p{Lu})&(?=\p{Lu})`,
  String.raw`(?<=\p{Lu})-(?=\d)`,
  String.raw`-(?<=(?<![\p{L}\p{N}])(?:${PREFIXES.map(eitherCase).join('|')})-)`,
];
const EMOJI = String.raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\p{M}\u{e0020}-\u{e007f}]{0,8}`;
const TOKEN = new RegExp(
  [
    String.raw`(?:https?://|www\.)[^\s<>"“”]{0,2000}[\p{L}\p{N}/=]`,
    String.raw`\w[\w.+-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}`,
    String.raw`(?:[A-Za-z]\.){2,10}(?![\p{L}\p{N}])`,
    String.raw`(?:${ABBREVIATIONS.join('|')})\.(?!\.\.)`,
    String.raw`(?:${ABBREVIATIONS_BEFORE_NUMBERS.join('|')})\.(?= ?\d)`,
    String.raw`[A-HJ-Z]\.(?= ?\p{Lu})(?! (?:The|An?|He|She|It|They|We|This) )`,
    String.raw`[A-Z]{1,2}\$`,
    String.raw`(?:(?<![^\s(])[-−.](?=\d))?${LETTERS}(?:(?:${JOINERS.join('|')})${LETTERS}){0,15}`,
    String.raw`['’](?:[sSdm]|re|ve|ll|em|\d0s)(?![\p{L}\p{N}'’])`,
    String.raw`-[LR][RSC]B-|\.{2,9}|-{2,9}|[?!]{1,9}|\x60\x60|''`,
    String.raw`\p{Regional_Indicator}{2}|${EMOJI}(?:\u200d${EMOJI}){0,8}`,
    String.raw`[^\s\p{Cf}\p{Cc}]\p{M}{0,8}`,
  ].join('|'),
  'gu',
);

const CLITIC =
  /(?<=.)(?:n['’ʼ]t|['’ʼ](?:s|re|ve|ll|d|m))$|(?<=^can)not$|(?<=^(?:gon|wan))na$|(?<=^(?:do|does|did|is|are|was|were|has|have|had|ca|wo|[cw]ould|should))nt$/i;

/** Splits English text into the treebank's tokens. Text that is tokenised already stays as it is. */
export function tokenize(text: string): Word[] {
  const words: Word[] = [];
  for (const { 0: typed, index } of text.matchAll(TOKEN)) addWithClitics(words, typed, index);
  markSingleQuotes(words, text);
  return words;
}

function addWithClitics(words: Word[], typed: string, start: number, cliticsLeft = 2): void {
  const clitic = cliticsLeft > 0 ? CLITIC.exec(typed) : null;
  if (clitic) addWithClitics(words, typed.slice(0, clitic.index), start, cliticsLeft - 1);
  const word = clitic?.[0] === 'nt' ? "n't" : treebankSpelling(clitic?.[0] ?? typed);
  words.push({ word, start: start + (clitic?.index ?? 0), end: start + typed.length });
}

/** A lone apostrophe is a quotation mark, unless it follows a plural outside a quotation. */
function markSingleQuotes(words: Word[], text: string): void {
  let isOpen = false;
  words.forEach((word, index) => {
    if (text[word.start] === '‘') isOpen = true;
    if (word.word !== "'") return;
    const opens = text[word.start - 1] === ' ' && /\w/.test(text.charAt(word.end));
    if (!isOpen && !opens && /s$/i.test(words[index - 1]?.word ?? '')) return;
    word.word = '"';
    isOpen = !isOpen;
  });
}
