/** Asks the solver one question at a time, slowly enough for the site's limit, and remembers. */
import { ApiError } from "../../api/http";
import type { Solution } from "../../api/types";
import { Changes } from "../../ui/changes";
import type { Question } from "./questions";

export type Answer = Solution | Error;

/** So that a run of strokes is one question. */
const PAUSE_MS = 400;
/** At most 42 in any minute, of the 60 that a person has for these, hints and ideas. */
const BURST = 12;
const PACE_MS = 2000;
const RETRY_MS = 10_000;
const MOST_REMEMBERED = 2000;

interface Want {
  readonly questions: readonly Question[];
  readonly urgent: boolean;
  readonly since: number;
}

export class VerdictQueue {
  readonly changes = new Changes();
  private readonly answers = new Map<string, Answer>();
  private readonly wants = new Set<Want>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isAsking = false;
  /** When the allowance will be whole again. */
  private restedAt = 0;
  private retryAt = 0;
  /** Why the server is not answering, while it is not. */
  private outage: Error | null = null;

  constructor(private readonly ask: (question: Question) => Promise<Solution>) {}

  answerTo({ key }: Question): Answer | null {
    return this.answers.get(key) ?? this.outage;
  }

  /** Returns the way to withdraw them. */
  want(questions: readonly Question[], urgent: boolean): () => void {
    const want = { questions, urgent, since: performance.now() };
    this.wants.add(want);
    this.advance();
    return () => this.wants.delete(want);
  }

  private advance(): void {
    clearTimeout(this.timer);
    if (this.isAsking) return;
    const isOpen = ({ key }: Question) => !this.answers.has(key);
    const open = [...this.wants].filter(({ questions }) => questions.some(isOpen));
    const want = open.find(({ urgent }) => urgent) ?? open[0];
    const question = want?.questions.find(isOpen);
    if (!want || !question) return;
    const allowedAt = this.restedAt - (BURST - 1) * PACE_MS;
    const wait = Math.max(want.since + PAUSE_MS, allowedAt, this.retryAt) - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.advance(), wait);
    else void this.put(question);
  }

  /** It is never called off: Undo may want the answer. */
  private async put(question: Question): Promise<void> {
    this.isAsking = true;
    this.restedAt = Math.max(this.restedAt, performance.now()) + PACE_MS;
    const answer = await this.ask(question).catch((failure: Error) => failure);
    this.isAsking = false;
    this.outage = answer instanceof ApiError && answer.away ? answer : null;
    if (this.outage) this.retryAt = performance.now() + RETRY_MS;
    else this.remember(question, answer);
    this.changes.announce();
    this.advance();
  }

  private remember({ key }: Question, answer: Answer): void {
    this.answers.set(key, answer);
    const [oldest = ""] = this.answers.keys();
    if (this.answers.size > MOST_REMEMBERED) this.answers.delete(oldest);
  }
}
