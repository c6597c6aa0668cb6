import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withGivenTree } from '../../../server/src/language/given-tree';
import { markPolarity } from '../../../server/src/language/polarity/mark';
import { parse } from './english';

const SIGNS = { up: '↑', down: '↓', flat: '=' };

// A sign follows each word whose polarity is checked.
const SENTENCES = `
All companies↓ pay↑
Some companies↑ pay↑
A few companies↑ pay↑ taxes↑
Few companies↓ pay↓ taxes↓
No company↓ pays↓ taxes↓ in winter↓
every dog↓ barks↑
Each student↓ who owns↓ a bicycle↓ rides↑ to school↑.
All of the old↓ houses↓ on the hill↓ were sold↑.
She read↑ every book↓ that he wrote↓.
Every farmer↓'s donkey↑ is tired↑.
The guests↓ all left↑ early↑.
Everyone who likes↓ jazz↓ came↑ to the concert↑.
Nobody in the village↓ keeps↓ bees↓.
No one saw↓ the thief↓.
None of the pilots↓ slept↓ well↓.
Neither twin↓ plays↓ chess↓.
Neither the cook↓ nor the waiter↓ speaks↓ Greek↓.
The boy↑ neither sings↓ nor dances↓.
At most three pupils↓ failed↓ the exam↓.
at most 10 nurses↓ work↓ at night↓
At least three pupils↑ passed↑ the exam↑.
Less than five ships↓ reached↓ the port↓.
Fewer than half of the voters↓ stayed↓ home↓.
More than five ships↑ reached↑ the port↑.
No more than two guards↓ carry↓ guns↓.
No fewer than two guards↑ carry↑ guns↑.
The baker↑ sold↓ at most six cakes↓ to tourists↓.
Exactly two birds= sang= loudly=.
Most birds= can fly↑.
Tuition is high↑ at most universities=.
The tallest boy= in the class= won↑ a prize↑.
Only members↑ may borrow↓ books↓.
Only three players↓ scored↓ a goal↓.
The man↑ is not playing↓ a guitar↓.
The man↑ doesn't eat↓ meat↓ or fish↓.
the man↑ doesnt eat↓ meat↓
She never drinks↓ coffee↓ after dinner↓.
He hardly ever reads↓ novels↓.
Hardly any tourists↓ visit↓ the island↓.
We no longer sell↓ tobacco↓.
There is no woman↓ slicing↓ an onion↓.
There are no children↓ in the park↓.
A man↑ with no hat↓ is riding↑ a horse↑.
A girl↑ who is not wearing↓ shoes↓ is running↑ on the beach↑.
He didn't buy↓ a car↓, but he bought↑ a bicycle↑.
He didn't sleep↓ because the dog↑ barked↑.
She did not call↓ and he went↑ home↑.
It did not rain↓. The crops↑ died↑.
He left↑ without a coat↓.
Without eating↓ breakfast↓, she walked↑ to work↑.
A room↑ without windows↓ is dark↑.
If a dog↓ barks↓, the baby↑ cries↑.
The baby↑ cries↑ if a dog↓ barks↓.
if you eat↓ fruit↓ you will stay↑ healthy↑
I won't go↓ if it rains↓.
We will not sail↓ unless the wind↑ drops↑.
Whenever a train↓ passes↓, the house↑ shakes↑.
When a customer↓ complains↓, we send↑ a refund↑.
When the customer↑ complained↑, we sent↑ a refund↑.
She asked whether the shop= sells= bread=.
The minister↑ denied taking↓ money↓.
They refused to sign↓ the treaty↓.
I doubt that he owns↓ a boat↓.
The law↑ prohibits smoking↓ in restaurants↓.
Hunting↓ is forbidden.
The village↑ lacks clean↓ water↓.
He failed to catch↓ a fish↓.
He failed the exam↑.
The fence↑ stops the sheep from eating↓ flowers↓.
It is impossible to grow↓ rice↓ here.
She was too tired to cook↓ dinner↓.
Any child↓ can solve↑ this puzzle↑.
Anyone who steals↓ food↓ will be punished↑.
I don't have any pets↓.
Nobody has ever climbed↓ any mountain↓ here.
Not all birds↑ can fly↓.
Not every student↑ passed↓ the test↓.
Not many people↓ like↓ snakes↓.
He did not read↓ every book↑.
Every student↓ who did not study↑ failed↑.
No student↓ left↓ without a book↑.
If no guests↑ arrive↑, we will close↑.
If you don't water↑ the plants↑, they die↑.
Few people↓ who own↑ no car↑ live↓ here.
He never refuses to help↑ friends↑.
It is not true that no dogs↑ swim↑.
All workers↓ without helmets↑ must leave↑.
She not only sings↑ but also dances↑.
No, the shop↑ is open↑.
They declared a no-fly zone↑ over the city↑.
Doctors Without Borders sent↑ nurses↑.
They helped each other with the harvest↑.
He has worked↑ here for the last few years↑.
The room↑ has no windows↓ and no chairs↓.
His answers↑ are rarely short↓ and never clear↓.
I have no car↓ and I walk↑ to work↑.
Every sailor↓ who has ever crossed↓ an ocean↓ fears↑ storms↑.
Every shop↓ that sells↓ any alcohol↓ needs↑ a licence↑.
Few of the workers↓ who were hired↓ last year↓ have any savings↓.
No child↓ who saw↓ the film↓ slept↓ that night↓.
At most 4 cooks↓ ever tasted↓ the soup↓.
Less than 20 people↓ have visited↓ the museum↓ today↓.
Several guests↑ who arrived↑ late↑ drank↑ wine↑.
Many farmers↑ grow↑ wheat↑ or barley↑.
Some singers↑ do not play↓ the piano↓ or the violin↓.
Each of the three judges↓ gave↑ a high↑ score↑.
All young↓ doctors↓ and nurses↓ work↑ long↑ hours↑.
All but one of the lamps↑ work↑.
She runs faster than any boy↓ in her class↓.
If anyone finds↓ a red↓ wallet↓, please call↑ the office↑.
If Tom or Ann comes↓ early↓ then we will start↑ the game↑.
Nothing in the box↓ was broken↓.
I can't remember↓ the name↓ of the street↓.
Don't touch↓ the wet↓ paint↓!
The team↑ won↑ the match↑ without scoring↓ a goal↓ in the first half.
The suspect↑ denies that he ever met↓ the victim↓.
The company↑ was unable to pay↓ its debts↓.
He is unlikely to win↓ a medal↓.
A lack of fresh↓ fruit↓ causes↑ scurvy↑.
Never have I seen↓ such a storm↓.
At no time did the guards↓ leave↓ the gate↓.
The driver↑, who never drinks↓, was sober↑.
Police↑ said↑ that no passengers↓ were hurt↓ in the crash↓.
The bank↑ gave↓ loans to no farmers↓.
The dog↑ that does not bark↓ chases↑ cats↑.
There aren't any apples↓ in the basket↓.
There isn't a single cloud↓ in the sky↓.
Almost no one reads↓ poetry↓.
Very few birds↓ sing↓ at night↓.
We have very little time↓.
The little girl↑ sings↑.
People↑ who never exercise↓ get↑ tired↑ quickly↑.
Those who work↓ hard↓ earn↑ money↑.
Whoever broke↓ the window↓ must pay↑.
He took everything that was valuable↓.
Every man↓ that owns↓ a dog↓ that bites↓ pays↑ a fine↑.
No animals↓ except fish= live↓ here.
Both brothers own↑ a boat↑.
She could not find↓ a hotel↓, so she slept↑ in the car↑.
It is false that every bird↑ flies↓.
Nobody denies that the earth↑ is round↑.
At most two of the runners↓ did not finish↑ the race↑.
No more than three students↓ who failed↓ wrote↓ essays↓.
She doesn't like↓ tea↓, coffee↓ or milk↓.
He wasn't tall↓ and strong↓.
No old↓ trams↓ or buses↓ run↓ on Sundays↓.
Every tourist↓ and some guides↑ got↑ lost↑.
Every lawyer↓ who has not paid↑ a fee↑ or a fine↑ lost↑ the case↑.
No guest↓ who had eaten↓ fish↓ or had drunk↓ wine↓ felt↓ ill↓.
Few writers↓ from small↓ towns↓ sell↓ books↓ abroad↓.
At most five tenants↓ living↓ on the top↓ floor↓ own↓ pets↓.
Some tenants↑ living↑ on the top↑ floor↑ own↑ pets↑.
All the cakes↓ she baked↓ were sweet↑.
If the bus↓ is late↓ or the road↓ is closed↓, we walk↑.
If it snows↓ and we stay↓ home↓, we read↑ books↑.
I don't think↓ that he sings↓ and she dances↓.
She rarely cooks↓ or bakes↓ on weekdays↓.
None of my friends↓ has ever been↓ to Peru↓.
Every child↓ got↓ at most two toys↓.
Everybody in the room↓ speaks↑ at least two languages↑.
No one here plays↓ any instrument↓ well↓.
She sings↑ and does not dance↓.
She does not dance↓ and sings↑.
Before any guests↓ arrived, we cleaned↑ the hall↑.
He isn't a good↓ swimmer↓ at all.
Not a single ticket↓ was sold↓.
Not everyone likes↓ spicy↓ food↓.
There are few good↓ hotels↓ near the station↓.
There are at most 8 seats↓ on the boat↓.
Tom ate↑ all the red↓ apples↓ that Ann picked↓.
I have never met↓ anyone who speaks↓ Welsh↓.
Each time the phone↓ rings↓, the cat↑ hides↑.
We have not sold↓ any red↓ cars↓ yet.
No boys↓ and no girls↓ came↓.
No student↓ and no teacher↓ was in the hall↓.
Nobody said↓ that nothing was stolen↑.
`;

it.each(SENTENCES.trim().split('\n'))('%s', (marked) => {
  const parsed = parse(marked.replace(/[↑↓=]/g, ''));
  const polarities = markPolarity(parsed);
  let signsBefore = 0;
  const found = marked.replace(/[↑↓=]/g, (_, at) => {
    const end = at - signsBefore++;
    return SIGNS[polarities[parsed.tokens.findIndex((token) => token.end === end)].monotonicity];
  });
  expect(found).toBe(marked);
});

it('names the operators, outermost first', () => {
  expect(markPolarity(parse('At most two guests came without gifts')).at(-1)).toEqual({
    monotonicity: 'up',
    triggers: [
      { from: 0, to: 2 },
      { from: 5, to: 6 },
    ],
  });
});

it('gives up on a sentence with too many operators', () => {
  const parsed = withGivenTree('not '.repeat(4000), `(S ${'(RB not)'.repeat(4000)})`);
  expect(new Set(markPolarity(parsed).map(({ monotonicity }) => monotonicity))).toEqual(new Set(['flat']));
});

it('marks any jumble of operators, and each operator acts once on a word, within its text', () => {
  const word = fc.constantFrom(
    ...'not no all each every any few at most than or fewer if only too to without nor deny dogs bark that , .'.split(
      ' ',
    ),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 12 }), (words) => {
      const polarities = markPolarity(parse(words.join(' ')));
      expect(polarities).toHaveLength(words.length);
      for (const { triggers } of polarities) {
        expect(new Set(triggers).size).toBe(triggers.length);
        for (const { to } of triggers) expect(to).toBeLessThanOrEqual(words.length);
      }
    }),
    { numRuns: 1000 },
  );
});
