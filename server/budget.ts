import type { Message } from "../lib/messages/message.ts";
import { Refusal } from "./errors.ts";

interface Claim {
  amount: number;
  owner: string | undefined;
  grant(): void;
}

/** Bounds the total of something in flight, such as bytes of uploads. Claims that don't fit wait their turn. */
export class Budget {
  #held = new Set<Claim>();
  #waiting = new Set<Claim>();
  #used = 0;

  /** `patience` says how long a claim may wait, and what its caller is then told. Without it, claims wait for ever. */
  constructor(private readonly total: number, private readonly patience?: { ms: number; refusal: Message }) {}

  /** No `owner` gets more than half, so one visitor cannot shut out the rest. Dispose of the result to give it back. */
  claim(amount: number, owner?: string): Promise<Disposable> {
    return new Promise((resolve, reject) => {
      const { patience } = this;
      const timer = patience && setTimeout(() => {
        this.#waiting.delete(claim);
        reject(new Refusal(503, patience.refusal, { "Retry-After": String(Math.ceil(patience.ms / 1000)) }));
      }, patience.ms);
      const claim: Claim = {
        amount,
        owner,
        grant: () => {
          clearTimeout(timer);
          resolve({ [Symbol.dispose]: () => this.#release(claim) });
        },
      };
      this.#waiting.add(claim);
      this.#grantWaiting();
    });
  }

  #release(claim: Claim): void {
    if (this.#held.delete(claim)) this.#used -= claim.amount;
    this.#grantWaiting();
  }

  #grantWaiting(): void {
    for (const claim of this.#waiting) {
      if (this.#used >= this.total) return;
      if (!this.#fits(claim)) continue;
      this.#waiting.delete(claim);
      this.#held.add(claim);
      this.#used += claim.amount;
      claim.grant();
    }
  }

  #fits({ amount, owner }: Claim): boolean {
    if (this.#used + amount > this.total) return false;
    if (owner === undefined) return true;
    const owned = this.#held.values().reduce((sum, other) => other.owner === owner ? sum + other.amount : sum, 0);
    return owned + amount <= this.total / 2;
  }
}
