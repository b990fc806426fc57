import type { RoomAnswer, RoomProgress } from "../../lib/rooms/answer.ts";
import type { Pace } from "../../lib/rooms/lessons/lesson.ts";
import type { RoomRequest } from "../../lib/rooms/requests.ts";
import type { RoundBody } from "../../lib/rooms/round_body.ts";
import { Connection } from "../online/connection.ts";
import { callApi } from "../platform/api.ts";
import { forgetTypedNames } from "./lessons/class_list.ts";
import { keepTypedNames } from "./lessons/sending_home.ts";

export class RoomConnection extends Connection<RoomAnswer, RoomRequest, RoomProgress> {
  constructor(readonly id: string, answer: RoomAnswer) {
    super(`/rooms/${id}`, answer);
  }

  /** Seats everyone who is here and has no table yet. */
  async deal({ game, options }: { game: string; options?: unknown }): Promise<void> {
    this.refusal.value = await this.post("tables", { game, options });
  }

  /** Resolves to the reason if it is refused. */
  startRound(body: object): Promise<string | null> {
    return this.post("rounds", body);
  }

  /** Resolves to the reason if it is refused. */
  async setLesson(tasks: RoundBody[], pace: Pace): Promise<string | null> {
    return await keepTypedNames(this.id, pace) ?? this.post("lesson", { tasks, ...pace });
  }

  /** Resolves to the reason if it is refused. */
  async setPace(pace: Pace): Promise<string | null> {
    return await keepTypedNames(this.id, pace) ?? this.post("lesson/pace", pace);
  }

  /** Resolves to the reason if it is refused. */
  async deleteRoom(): Promise<string | null> {
    const answer = await callApi(this.path, {}, "DELETE");
    if (answer.ok) forgetTypedNames(this.id);
    return answer.ok ? null : answer.error.sentence;
  }

  protected override advance({ round, players: moved }: RoomProgress): void {
    const answer = this.answer.peek();
    if (round !== answer.round) return;
    const players = answer.players.map((player) => {
      const news = moved.find((other) => other.player === player.player);
      return news && news.moves > player.moves ? { ...player, ...news } : player;
    });
    this.answer.value = { ...answer, players };
  }
}

/** What every part of the room's page is handed. */
export interface RoomProps {
  connection: RoomConnection;
}
