import { messageOf } from '../support/errors';
import type { HashedText, Lesson } from './judge';
import type { ModelThread, Pool } from './pool';
import type { Setup } from './setup';
import { ThreadDied } from './thread';
import type { ModelFunctions, Session } from './workers/models';

type Name = keyof ModelFunctions;
type Arguments<N extends Name> = Parameters<ModelFunctions[N]> extends [Session, ...infer Rest] ? Rest : never;
type Answer<N extends Name> = Awaited<ReturnType<ModelFunctions[N]>>;
type BatchName = 'examples' | 'opinions' | 'reports';
type Item<N extends BatchName> = Answer<N>[number];

/** After this many deaths with no answer in between, another restart would not help. */
const MAX_DEATHS = 6;

let lastSession = 0;

/** One file's line to the workers. A worker that has died is restarted and taught the file's labels again. */
export class Link {
  /** All that a new worker must learn. */
  lesson: Lesson = { labels: new Map(), examples: new Map() };
  /** Why the last call had no answer. */
  fault = '';
  private readonly session: Session;
  private readonly lives: Map<ModelThread, { life: number; ready: Promise<unknown> }>;
  private deaths = 0;
  private isClosed = false;

  constructor(
    readonly pool: Pool,
    setup: Setup,
  ) {
    this.session = { id: ++lastSession, setup };
    this.lives = new Map(pool.threads.map((thread) => [thread, { life: thread.life, ready: Promise.resolve() }]));
  }

  /** Null if the call fails, or kills its worker twice. */
  async ask<N extends Name>(thread: ModelThread, name: N, ...args: Arguments<N>): Promise<Answer<N> | null> {
    for (let tries = 0; tries < 2 && this.deaths < MAX_DEATHS; tries++) {
      const { life } = thread;
      try {
        await this.ready(thread);
        if (this.isClosed) return null;
        const answer = await thread.call(
          name,
          ...([this.session, ...args] as unknown as Parameters<ModelFunctions[N]>),
        );
        this.deaths = 0;
        return answer;
      } catch (error) {
        this.fault = messageOf(error);
        if (!(error instanceof ThreadDied)) break;
        if (this.lives.get(thread)?.life === life) this.noteDeath(thread);
      }
    }
    return null;
  }

  /** A batch that fails is tried a pair at a time, so that the failure stays with its pair. */
  async askEach<N extends BatchName>(thread: ModelThread, name: N, texts: HashedText[]): Promise<(Item<N> | null)[]> {
    const answers = (await this.ask<BatchName>(thread, name, texts)) as Item<N>[] | null;
    if (answers || texts.length === 1) return answers ?? [null];
    const singly: (Item<N> | null)[] = [];
    for (const text of texts) singly.push(...(await this.askEach(thread, name, [text])));
    return singly;
  }

  askAll<N extends Name>(name: N, ...args: Arguments<N>): Promise<(Answer<N> | null)[]> {
    return Promise.all(this.pool.threads.map((thread) => this.ask(thread, name, ...args)));
  }

  close(): void {
    this.isClosed = true;
    for (const thread of this.pool.threads) thread.call('close', this.session).catch(() => undefined);
  }

  private noteDeath(thread: ModelThread): void {
    this.deaths++;
    this.lives.delete(thread);
  }

  private ready(thread: ModelThread): Promise<unknown> {
    const known = this.lives.get(thread);
    if (known?.life === thread.life || this.isClosed) return known?.ready ?? Promise.resolve();
    const ready = thread.call('learn', this.session, this.lesson).then(() => thread.call('refit', this.session));
    this.lives.set(thread, { life: thread.life, ready });
    return ready;
  }
}
