import { type ChildProcess, spawn } from 'node:child_process';
import { setPriority } from 'node:os';
import type { RunScore } from '@playhead/core';
import { LAST_WORD, PROGRAM } from './program';

/** Matches come first when the cores are full. */
const NICENESS = 5;
/** A checker that takes a minute more than this many times its cap, by the clock, is stuck or starved. */
const PATIENCE = 5;
/** How Node ends when its heap is full, or is asked for an impossible array. */
const OUT_OF_MEMORY = ['SIGABRT', 'SIGTRAP', 'SIGILL', 134];

/** What one run may take: seconds of processor time, and the process's megabytes. */
export interface Caps {
  readonly seconds: number;
  readonly megabytes: number;
}

/** A run to be played. */
export interface Check {
  readonly id: string;
  /** The module of the game with that id. */
  readonly url: string;
  readonly replay: string;
}

/** A failure is the server's own, and says nothing of the run. */
type Answer = { result: RunScore } | { failure: string };

/** A child process that plays one run at a time. */
export class Checker {
  isAlive = true;
  readonly #child: ChildProcess;
  readonly #closed: Promise<unknown>;
  readonly #loaded = new Set<string>();
  #hear: (answer: Answer) => void = () => undefined;

  constructor(private readonly caps: Caps) {
    const { seconds, megabytes } = caps;
    // With the whole cap for its heap, Node would let garbage carry an honest run past it.
    const heap = `--max-old-space-size=${Math.ceil(megabytes / 2)}`;
    const words = [heap, '-e', PROGRAM, ...[seconds, megabytes, process.pid].map(String)];
    const child = spawn(process.execPath, words, {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc', 'pipe'],
      serialization: 'advanced',
    });
    this.#child = child;
    let lastWord = '';
    child.stdio?.[LAST_WORD]?.on('data', (text) => {
      lastWord += text;
    });
    child.on('message', (answer: Answer) => this.#hear(answer));
    child.on('error', ({ message }) => this.#hear({ failure: message }));
    this.#closed = new Promise((resolve) => child.on('close', resolve));
    child.on('close', (code, signal) => {
      this.isAlive = false;
      this.#hear(this.#explain(lastWord, signal ?? code ?? ''));
    });
    try {
      if (child.pid) setPriority(child.pid, NICENESS);
    } catch {
      // The server is itself nicer than that, and the checker has inherited it.
    }
  }

  /** Rejects where the checker failed for a reason of its own. */
  async check({ id, url, replay }: Check): Promise<RunScore> {
    const timer = setTimeout(() => this.stop(), 1000 * (60 + PATIENCE * this.caps.seconds));
    const answer = await new Promise<Answer>((resolve) => {
      this.#hear = resolve;
      this.#child.send({ id, replay, url: this.#loaded.has(id) ? undefined : url });
      this.#loaded.add(id);
    }).finally(() => clearTimeout(timer));
    if ('result' in answer) return answer.result;
    await this.stop();
    throw new Error(`Can't check a run of ${id}. ${answer.failure}`);
  }

  async stop(): Promise<void> {
    this.isAlive = false;
    if (this.#child.kill('SIGKILL')) await this.#closed;
  }

  #explain(lastWord: string, ending: string | number): Answer {
    const { seconds, megabytes } = this.caps;
    const isMemory = lastWord === 'memory' || OUT_OF_MEMORY.includes(ending);
    if (!isMemory && lastWord !== 'time') return { failure: `The checker ended with ${ending}` };
    const limit = isMemory ? `${megabytes} MB of memory` : `${seconds} s of processor time`;
    const error = `Playing the run goes past the limit of ${limit}`;
    return { result: { counts: false, code: 'refused', error } };
  }
}
