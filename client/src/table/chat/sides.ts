/** The dice that can be thrown with a tap. */
export const SIDES = [4, 6, 8, 10, 12, 20];
