import { KEPT_REQUEST_FORMAT, type KeptRequest } from "../../../lib/rooms/stored.ts";
import { isSameJson } from "../../../lib/saves.ts";
import { SaveEntry } from "../../platform/storage.ts";
import type { RoomConnection } from "../connection.ts";

/** A request about a task that outlives its tab, until the server has it. It must be safe to send twice. */
export class RequestKeeper {
  #save: SaveEntry<KeptRequest>;

  constructor(private connection: RoomConnection, task: number, private call: "moves" | "lesson/hints") {
    this.#save = new SaveEntry(KEPT_REQUEST_FORMAT, `${connection.id}/${connection.answer.peek().you}/${task}/${call}`);
  }

  keep(body: KeptRequest): void {
    this.#save.write(body);
  }

  drop(): void {
    this.#save.remove();
  }

  /** A refusal that may pass, as in a live lesson, leaves it for another time. */
  async send(): Promise<void> {
    const body = this.#save.read();
    if (!body) return;
    if (body.lesson < this.connection.answer.peek().lesson!.number) return this.drop();
    const answer = await this.connection.keepPosting(this.call, body);
    if ((answer.ok || answer.error.status === 422) && isSameJson(this.#save.read(), body)) this.drop();
  }
}
