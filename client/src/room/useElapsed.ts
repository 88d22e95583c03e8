import { useLayoutEffect, useState } from "preact/hooks";

/** Whether `seconds` have passed since `id` last changed. */
export function useElapsed(id: number, seconds: number): boolean {
  const [elapsed, setElapsed] = useState<number>();
  useLayoutEffect(() => {
    const timer = setTimeout(() => setElapsed(id), seconds * 1000);
    return () => clearTimeout(timer);
  }, [id, seconds]);
  return elapsed === id;
}
