import type { Problem } from "../../protocol";
import { partsJoiner } from "../../room/parts";
import { PlainConnection, type ServerEvent } from "../../room/plainSocket";
import {
  type Acknowledgement,
  CONNECT_MS,
  connectFailure,
  FEATURES,
  LONGEST_RETRY_MS,
  untilAnswered,
} from "../../room/retrying";

// Engine.IO's types of packet, and then Socket.IO's, which come inside a message.
const [OPEN, PING, PONG, MESSAGE] = ["0", "2", "3", "4"];
const [CONNECT, DISCONNECT, EVENT, ACK, CONNECT_ERROR] = ["0", "1", "2", "3", "4"];
const PACKET = /^(\d)(\d*)/;

/** The overlay's connection. It speaks the few Socket.IO packets that a reader needs, to save the library's 13 KB. */
export class FeedConnection extends PlainConnection {
  private silenceMs = CONNECT_MS;
  private admitted = false;
  private refusal?: Problem;
  private lastQuestion = 0;
  private readonly questions = new Map<number, (answer: Acknowledgement | null) => void>();
  private readonly join = partsJoiner(() => undefined);

  /** `delay` holds everything back by that many milliseconds, to match a stream's own. */
  constructor(
    token: string,
    private readonly delay: number,
  ) {
    super(token, "socket.io/?EIO=4&transport=websocket", CONNECT_MS);
  }

  protected override receive(frame: string): void {
    const [type, body] = [frame[0], frame.slice(1)];
    if (type === OPEN) {
      const { pingInterval, pingTimeout } = JSON.parse(body);
      this.silenceMs = pingInterval + pingTimeout;
      this.socket?.send(`${MESSAGE}${CONNECT}${JSON.stringify({ token: this.token, features: FEATURES })}`);
    } else if (type === PING) {
      this.socket?.send(PONG);
    }
    this.expectWithin(this.silenceMs);
    const packet = type === MESSAGE && this.join(body);
    if (packet) this.receivePacket(packet);
  }

  private receivePacket(packet: string): void {
    const [head = "", type, question] = PACKET.exec(packet) ?? [];
    const data = JSON.parse(packet.slice(head.length) || "null");
    if (type === CONNECT) {
      this.admitted = true;
      this.failures = 0;
    } else if (type === EVENT && data[0] === "error") {
      this.set({ closed: data[1] });
    } else if (type === EVENT) {
      this.receiveInTime(data);
    } else if (type === ACK) {
      this.questions.get(Number(question))?.(data[0]);
      this.questions.delete(Number(question));
    } else if (type === CONNECT_ERROR) {
      this.refusal = data.data;
      this.set(connectFailure(this.refusal));
      this.abandon();
    } else if (type === DISCONNECT) {
      this.abandon();
    }
  }

  private receiveInTime(event: ServerEvent): void {
    const waits = this.delay && this.state.view && (event[0] !== "signal" || event[1].type === "tally");
    if (waits) setTimeout(() => this.receiveEvent(event), this.delay);
    else this.receiveEvent(event);
  }

  protected override lost(): number {
    if (!this.admitted) this.set(connectFailure(this.refusal));
    this.admitted = false;
    this.refusal = undefined;
    for (const answer of this.questions.values()) answer(null);
    this.questions.clear();
    return Math.min(LONGEST_RETRY_MS, 600 * 2 ** this.failures);
  }

  protected override call<T>(event: string, payload: object): Promise<T> {
    return untilAnswered(this, async () => {
      if (!this.admitted) return null;
      const question = ++this.lastQuestion;
      this.socket?.send(`${MESSAGE}${EVENT}${question}${JSON.stringify([event, payload])}`);
      return new Promise((resolve) => this.questions.set(question, resolve));
    });
  }
}
