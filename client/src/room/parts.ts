const PART = /^\+(\d+)\/(\d+) /;

/**
 * Joins the parts of a large packet, which `realtime/frames.py` cuts so that a slow link does not time out.
 * The function that it returns takes each message, and gives a whole packet or else nothing.
 * `progress` is told how much has come, from 0 to 1.
 */
export function partsJoiner(progress: (share: number) => void): (message: string) => string | undefined {
  let parts: string[] = [];
  return (message) => {
    const part = PART.exec(message);
    if (!part) return message;
    const [number, count] = [Number(part[1]), Number(part[2])];
    if (number === 1) parts = [];
    parts.push(message.slice(part[0].length));
    progress(number / count);
    return number === count ? parts.splice(0).join("") : undefined;
  };
}
