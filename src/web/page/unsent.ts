// What is typed into a form stays in the browser until upsolve has it.

export class Unsent<Value> {
  constructor(private readonly key: string) {}

  get(): Value | undefined {
    const text = localStorage.getItem(this.key);
    return text === null ? undefined : (JSON.parse(text) as Value);
  }

  set(value: Value): void {
    this.drop();
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // It is too large for the browser, and stays on the screen.
    }
  }

  drop(): void {
    localStorage.removeItem(this.key);
  }
}
