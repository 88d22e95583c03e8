import { Decoder, Encoder } from "socket.io-parser";

const PART = /^\+(\d+)\/(\d+) /;

/**
 * A Socket.IO parser that joins the parts of a large packet, which `realtime/frames.py` cuts so that a slow link does not
 * time out. `progress` is told how much of it has come, from 0 to 1.
 */
export function partsParser(progress: (share: number) => void) {
  class PartsDecoder extends Decoder {
    private parts: string[] = [];

    override add(message: unknown): void {
      const part = typeof message === "string" && PART.exec(message);
      if (!part) {
        super.add(message);
        return;
      }
      const [number, count] = [Number(part[1]), Number(part[2])];
      if (number === 1) this.parts = [];
      this.parts.push(part.input.slice(part[0].length));
      progress(number / count);
      if (number === count) super.add(this.parts.splice(0).join(""));
    }
  }
  return { Encoder, Decoder: PartsDecoder };
}
