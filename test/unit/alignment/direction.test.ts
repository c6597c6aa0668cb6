import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse } from './english';

const MIRROR = { H: 'T', T: 'H', up: 'down', down: 'up' };
const mirrored = (value) => MIRROR[value] ?? value;

const CASES = `
The cat devours the mouse | The cat eats the mouse | H
The cat eats the mouse in the garden | The cat eats the mouse | H
The boy sprints to school. | The boy runs to school. | H
She sips the tea. | She drinks the tea. | H
A poodle barks. | A dog barks. | H
poodles bark | dogs bark | H
The man gobbled the cake. | The man ate the cake. | H
They strolled home. | They walked home. | H
The soldier murdered the king. | The soldier killed the king. | H
She stared at the painting. | She looked at the painting. | H
The house is huge. | The house is big. | H
No cat devours the mouse. | No cat eats the mouse. | H
The cat does not devour the mouse. | The cat does not eat the mouse. | H
The cat devours the mouse. | The mouse was eaten by an animal. | H
She drinks tea and coffee. | She drinks tea. | H
She drinks tea and coffee. | She drinks tea or coffee. | H
Marie Curie won the prize. | Someone won the prize. | H
Marie Curie won the prize. | A woman won the prize. | H
She lives in Paris. | She lives in France. | H
She lives in South Africa. | She lives in Africa. | H
He has 120 sheep. | He has more than 100 sheep. | H
She was born on March 3, 1999. | She was born in 1999. | H
She was born in 1994. | She was born in the 1990s. | H
He has 120 sheep. | He has 100 or more sheep. | H
He plays the guitar. | He plays a musical instrument. | H
He has a smartphone. | He has a phone. | H
A man with no hat is running. | A man is running. | H
The old man left. | He left. | H
They are dancing in a field. | They are dancing outdoors. | H
The toddler laughed. | The young child laughed. | H
All companies pay dividends. | All insurance companies pay dividends. | T
In the spring, all large farms hire workers. | In the spring, all large farms hire seasonal workers. | T
She drinks tea or coffee. | She drinks tea. | T
Ann or Bob will come. | Bob will come. | T
She sings or dances. | She sings. | T
The cat eats the mouse. | The mouse is eaten by the cat. | same
She bought a car. | She purchased an automobile. | same
Marie Curie won the prize. | Curie won the prize. | same
The World Health Organization warned us. | The WHO warned us. | same
He has twelve eggs. | He has a dozen eggs. | same
It cost $1.5 million. | It cost $1,500,000. | same
She was born on March 3, 1999. | She was born on 3 March 1999. | same
The goverment fell. | The government fell. | same
It rained. | It rained. | same
Her dad smiled. | Her father smiled. | same
The cat devours the mouse. | The black cat eats the mouse. | mixed
The old terrier devoured a sausage in the kitchen. | The dog ate a hot sausage. | mixed
A tall man eats food. | A man eats pizza. | mixed
A poodle chases an animal. | A dog chases a cat. | mixed
The cat devours the mouse in the garden. | The black cat eats the mouse. | mixed
The cat eats the mouse. | The mouse eats the cat. | neither
The cat eats the mouse. | The cat is eaten by the mouse. | neither
The book is on the table. | The table is on the book. | neither
The cat eats the mouse. | The cat does not eat the mouse. | neither
The cat eats the mouse. | The dog eats the mouse. | neither
The soup is hot. | The soup is cold. | neither
The shirt is red. | The shirt is blue. | neither
Prices rose sharply. | Prices fell. | neither
The cat eats the mouse. | Stocks fell in Tokyo. | neither
Marie Curie won the prize. | Pierre Curie won the prize. | neither
She lives in Paris. | She lives in London. | neither
He has 120 sheep. | He has 130 sheep. | neither
She was born in 1998. | She was born in 1999. | neither
The man is snoring. | The man is sleeping. | neither
A man with a hat is running. | A man without a hat is running. | neither
The woman is sitting. | The woman is standing. | neither
A nurse is painting a sailor. | A sailor is painting. | neither
The lamp is near the door. | The lamp is far from the door. | neither
It is -5 degrees. | It is 5 degrees. | neither
A red door opened. | A white door opened. | neither
Sales rose 5%. | Sales rose 5 percent. | same
The American troops left. | The US troops left. | same
She can't swim. | She cannot swim. | same
Tom is taller than Ann. | Ann is taller than Tom. | null
My dog barks. | Your dog barks. | null
She is making a cake. | She is selling a cake. | null
A tall postman in a green shirt is riding a horse. | A postman is riding a bicycle. | null
A dog is sitting in the water. | A dog is trotting in the water. | null
He is a former judge. | He is a judge. | null
He tried to open the door. | He opened the door. | null
All dogs bark. | Some dogs bark. | null
He refused to sign. | He signed. | null
They are dancing in a kitchen. | They are dancing outdoors. | null
`
  .trim()
  .split('\n')
  .map((row) => row.split(' | '));

describe('direction', () => {
  test.each(CASES)('%s / %s is %s, and the mirror of that when swapped', (t, h, general) => {
    expect(String(analyse(t, h).general)).toBe(general);
    expect(String(analyse(h, t).general)).toBe(mirrored(general));
  });

  test('rests on the balance when one way far outweighs the other', () => {
    const t = 'A tall old man in a red coat is feeding hungry pigeons in the park.';
    expect(analyse(t, 'A man is happily feeding pigeons.')).toMatchObject({ general: 'H', basis: 'balance' });
    expect(analyse(t, 'A man is feeding pigeons.')).toMatchObject({ general: 'H', basis: 'arrows' });
  });

  test('swapping any two texts mirrors the direction and every arrow', () => {
    const words = [...new Set(CASES.flatMap(([t, h]) => `${t} ${h}`.split(' ')))];
    const text = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 12 });
    const edited = fc
      .tuple(text, text, fc.nat(12), fc.nat(3))
      .map(([t, other, at, count]) => [t, t.toSpliced(at, count, ...other.slice(0, 2))]);
    const sentence = fc.constantFrom(...CASES.map(([t]) => t.split(' ')));
    const arrows = ({ differences }, turn) => differences.map(({ arrow }) => String(turn(arrow))).sort();
    fc.assert(
      fc.property(fc.oneof(edited, fc.tuple(text, text), fc.tuple(sentence, sentence)), (sides) => {
        const [t, h] = sides.map((side) => side.join(' '));
        const [forward, backward] = [analyse(t, h), analyse(h, t)];
        expect(backward.general).toBe(mirrored(forward.general));
        expect(arrows(backward, mirrored)).toEqual(arrows(forward, (arrow) => arrow));
      }),
      { numRuns: 150 },
    );
  });
});

test.each([
  ['The cat devours the mouse.', 'The cat eats the mouse.', ['semantic']],
  ['The cat eats the mouse in the garden.', 'The cat eats the mouse.', ['syntactic']],
  ['The cat devours the mouse in the garden.', 'The cat eats the mouse.', ['semantic', 'syntactic']],
  ['The man is snoring.', 'The man is sleeping.', ['implication']],
  ['The old cat eats the mouse.', 'Stocks fell in Tokyo.', []],
])('the kinds of %s / %s are %j', (t, h, kinds) => {
  expect(analyse(t, h).kinds).toEqual(kinds);
});

test('an abbreviation is the same word with and without its stop', () => {
  expect(analyse('She lives on Elm Blvd in Leeds.', 'She lives on Elm Blvd. in Leeds.').general).toBe('same');
});

test('subjects are linked although their verbs are not', () => {
  const { anchors } = analyse('A young boy is singing and strumming a guitar.', 'A kid is strumming the guitar.');
  expect(anchors[0]).toMatchObject({ relation: 'hypernym', arrow: 'up' });
});
