import type { Message } from "../lib/messages/message.ts";
import { Refusal } from "./errors.ts";

/** An address. Null for work that is nobody's in particular. */
type Owner = string | null;

interface Claim {
  amount: number;
  owner: Owner;
  grant(): void;
}

/**
 * Bounds the total of something in flight, such as bytes of uploads. Claims that don't fit wait, and their owners take
 * turns, so that one with many claims holds up another by only one.
 */
export class Budget {
  #held = new Set<Claim>();
  /** Whose turn is next comes first. */
  #waiting = new Map<Owner, Set<Claim>>();
  #used = 0;

  /** `patience` says how long a claim may wait, and what its caller is then told. Without it, claims wait for ever. */
  constructor(private readonly total: number, private readonly patience?: { ms: number; refusal: Message }) {}

  get isIdle(): boolean {
    return this.#held.size === 0;
  }

  /** No `owner` gets more than half, unless by a single claim. Dispose of the result to give it back. */
  claim(amount: number, owner: Owner = null): Promise<Disposable> {
    return new Promise((resolve, reject) => {
      const { patience } = this;
      const timer = patience && setTimeout(() => {
        this.#stopWaiting(claim);
        this.#grantWaiting();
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
      this.#waiting.set(owner, (this.#waiting.get(owner) ?? new Set<Claim>()).add(claim));
      this.#grantWaiting();
    });
  }

  #release(claim: Claim): void {
    if (this.#held.delete(claim)) this.#used -= claim.amount;
    const more = this.#waiting.get(claim.owner);
    if (this.#waiting.delete(claim.owner)) this.#waiting.set(claim.owner, more!);
    this.#grantWaiting();
  }

  #stopWaiting(claim: Claim): void {
    const own = this.#waiting.get(claim.owner)!;
    own.delete(claim);
    if (own.size === 0) this.#waiting.delete(claim.owner);
  }

  #grantWaiting(): void {
    for (const claims of this.#waiting.values()) {
      for (const claim of claims) {
        if (this.#used >= this.total) return;
        // An owner's claims keep their order, so thousands that wait cost no more to pass over than one.
        if (!this.#fits(claim)) break;
        this.#stopWaiting(claim);
        this.#held.add(claim);
        this.#used += claim.amount;
        claim.grant();
      }
    }
  }

  #fits({ amount, owner }: Claim): boolean {
    if (this.#used + amount > this.total) return false;
    if (owner === null) return true;
    const owned = this.#held.values().reduce((sum, other) => other.owner === owner ? sum + other.amount : sum, 0);
    return owned === 0 || owned + amount <= this.total / 2;
  }
}
