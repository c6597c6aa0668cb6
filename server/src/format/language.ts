const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
let tagsByName: Map<string, string> | undefined;

/** A canonical BCP 47 tag, from a tag or from a language's name in English or in itself: `de-AT`, `German`, `Deutsch`. */
export function readLanguage(text: string): string | undefined {
  const tag = text.trim().replaceAll('_', '-');
  // BCP 47 reserves longer first parts, so "German" would pass as a tag of no language.
  if (!/^[a-z]{2,3}(-|$)/i.test(tag)) return (tagsByName ??= namedLanguages()).get(tag.normalize().toLowerCase());
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return undefined;
  }
}

function namedLanguages(): Map<string, string> {
  const tags = Intl.DisplayNames.supportedLocalesOf(LETTERS.flatMap((a) => LETTERS.map((b) => a + b)));
  const nameOf = (tag: string, locale: string): string =>
    (new Intl.DisplayNames(locale, { type: 'language' }).of(tag) ?? tag).toLowerCase();
  return new Map(tags.flatMap((tag) => [tag, 'en'].map((locale) => [nameOf(tag, locale), tag] as const)));
}
