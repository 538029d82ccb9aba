/** What the server says to a page's latest question. An answer to an earlier one is passed over. */
export class Answer<T> {
  value: T | undefined;
  error: unknown;
  private question: string | undefined;
  private asked = 0;

  constructor(private readonly onAnswer: () => void) {}

  /** Asks, unless that is what was last asked. So a page can call it each time that it is drawn. */
  ask(question: string, fetch: () => Promise<T>): void {
    if (question === this.question) return;
    this.question = question;
    this.value = this.error = undefined;
    const turn = ++this.asked;
    const settle = (result: Partial<Answer<T>>): void => {
      if (turn !== this.asked) return;
      Object.assign(this, result);
      this.onAnswer();
    };
    fetch().then(
      (value) => settle({ value }),
      (error) => settle({ error }),
    );
  }

  /** Has the next `ask` go to the server again. */
  forget(): void {
    this.question = undefined;
  }
}
