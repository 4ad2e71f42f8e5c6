/** Whether a game is still being played, and if not, how it ended. Every game's state has one of these values. */

export const STATUSES = ["playing", "won", "lost", "drawn"] as const;
/** Only a game between teams can be drawn. */
export type Status = (typeof STATUSES)[number];
