import { expect, test } from 'vitest';
import { otherLanguage } from '../../../server/src/language/guess-language';

test.each([
  ['Der Bäcker hat das Brot in den Ofen geschoben, und die Kunden warten auf der Straße.', 'de'],
  ['Le boulanger a mis le pain dans le four, et les clients attendent dans la rue.', 'fr'],
  ['The baker has put the bread in the oven, and the customers wait in the street.', undefined],
  ['Bakers bake bread. Customers wait. Ovens cool. Rain falls. Dogs bark.', undefined],
  ['dog dog dog dog dog dog', undefined],
  ['', undefined],
])('%j is %s where English is expected', (text, language) => {
  expect(otherLanguage(text, 'en')).toBe(language);
});
