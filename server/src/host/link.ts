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

/** After this many restarts in a row that came to nothing, another would not help. */
const MAX_FAILED_RESTARTS = 3;

let lastSession = 0;

/** One file's line to the workers. A worker that has died is restarted and taught the file's labels again. */
export class Link {
  /** All that a new worker must learn. */
  lesson: Lesson = { labels: new Map(), examples: new Map() };
  /** Why the last call without an answer had none. */
  fault = '';
  private readonly session: Session;
  private readonly lives: Map<ModelThread, { life: number; taught?: Promise<void> }>;
  private lastRetry: Promise<unknown> = Promise.resolve();
  private failedRestarts = 0;
  private isClosed = false;

  constructor(
    readonly pool: Pool,
    setup: Setup,
  ) {
    this.session = { id: ++lastSession, setup };
    this.lives = new Map(pool.threads.map((thread) => [thread, { life: thread.life }]));
  }

  /** Null if the call fails, or kills its worker twice. */
  async ask<N extends Name>(thread: ModelThread, name: N, ...args: Arguments<N>): Promise<Answer<N> | null> {
    const call = async (): Promise<Answer<N> | null> => {
      if (this.isGivenUp) return null;
      await this.revive(thread);
      const all = [this.session, ...args] as unknown as Parameters<ModelFunctions[N]>;
      return this.isGivenUp ? null : thread.call(name, ...all);
    };
    const fail = (error: unknown): null => {
      this.fault = messageOf(error);
      return null;
    };
    try {
      return await call();
    } catch (error) {
      fail(error);
      // Retries take turns, or the call that killed the worker would take the others with it again.
      if (!(error instanceof ThreadDied)) return null;
      const retry = this.lastRetry.then(call).catch(fail);
      this.lastRetry = retry;
      return retry;
    }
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
    // A worker that dies meanwhile has forgotten the file just as well.
    for (const thread of this.pool.threads) thread.call('close', this.session).catch(() => undefined);
  }

  private get isGivenUp(): boolean {
    return this.isClosed || this.failedRestarts >= MAX_FAILED_RESTARTS;
  }

  private revive(thread: ModelThread): Promise<void> | undefined {
    const { life } = thread;
    if (this.lives.get(thread)?.life !== life) this.lives.set(thread, { life, taught: this.teachAgain(thread) });
    return this.lives.get(thread)?.taught;
  }

  private async teachAgain(thread: ModelThread): Promise<void> {
    try {
      await thread.call('learn', this.session, this.lesson);
      await thread.call('refit', this.session);
      this.failedRestarts = 0;
    } catch (error) {
      this.failedRestarts++;
      throw error;
    }
  }
}
