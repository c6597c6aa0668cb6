// Parsing, judging and learning all happen here, so that no model ever delays a key press.
import { relatedWords } from '../../alignment/related-words';
import { ENGLISH } from '../../alignment/resources';
import type { PhraseCounts } from '../../features/models';
import { DEFAULT_GENERALITY } from '../../generality/options';
import type { Token } from '../../language/text';
import { encodeTexts, judgeExamples } from '../examples';
import { Judge, type HashedText, type Lesson } from '../judge';
import type { Setup } from '../setup';
import { serve } from '../thread';

/** Every call carries the setup, so a worker that was restarted needs no introduction. */
export interface Session {
  id: number;
  setup: Setup;
}

const judges = new Map<number, Judge>();

function judgeOf({ id, setup }: Session): Judge {
  const judge = judges.get(id) ?? new Judge(setup);
  judges.set(id, judge);
  return judge;
}

const functions = {
  warmUp(): void {
    const judge = new Judge({ language: ENGLISH, generality: DEFAULT_GENERALITY });
    judge.opinion({ t: 'Two small dogs did not chase the ball.', h: 'Animals did not chase it.', hash: 0 });
  },
  open: (session: Session) => judgeOf(session).analyser.problems,
  close(session: Session): void {
    judges.get(session.id)?.interrupt();
    judges.delete(session.id);
  },

  analyse: (session: Session, text: HashedText) => judgeOf(session).analyse(text),
  examples: (session: Session, texts: HashedText[]) => texts.map((text) => judgeOf(session).example(text)),
  opinions: (session: Session, texts: HashedText[]) => texts.map((text) => judgeOf(session).opinion(text)),
  reports: (session: Session, texts: HashedText[]) => texts.map((text) => judgeOf(session).report(text)),
  explain: (session: Session, text: HashedText) => judgeOf(session).explain(text),

  encodeTexts,
  judgeExamples,

  relatedWords: (session: Session, token: Token) => relatedWords(token, judgeOf(session).analyser.resources),
  count(session: Session, phrases: string[]): PhraseCounts | null {
    const { counts } = judgeOf(session).analyser.resources;
    if (!counts) return null;
    const each = phrases.map((phrase) => counts.frequency(phrase));
    const together = phrases.length > 1 ? counts.jointFrequency(phrases[0], phrases[1]) : each[0];
    return { documents: counts.documents, each, together };
  },

  learn: (session: Session, lesson: Lesson) => judgeOf(session).learn(lesson),
  refit: (session: Session) => judgeOf(session).refit(),
  interrupt: (session: Session) => judges.get(session.id)?.interrupt(),
};

export type ModelFunctions = typeof functions;

serve(functions);
