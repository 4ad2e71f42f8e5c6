/** The seeded random numbers behind every chance event, so that the same seed always gives the same game. */

/**
 * One seed gives a separate stream of numbers for each purpose, so that extra draws for one leave the others alone.
 * "world" is for the rules of a game, "sensors" for the noise in readings, "tracker" for particle filters, "homework"
 * for the course's questions, "guest" for users' own code, and "model" for models, such as the copy of a game in which
 * a bot looks ahead.
 */
const STREAMS = { world: 1, sensors: 2, bot: 3, tracker: 4, maze: 5, homework: 6, guest: 7, model: 8 } as const;
export type Stream = keyof typeof STREAMS;

const UINT32_RANGE = 2 ** 32;

export type RandomState = readonly [number, number, number, number];

/**
 * A seeded generator (Doty-Humphrey's SFC32). It uses 32-bit integer arithmetic only, so every JavaScript engine
 * draws the same numbers. Stored replays depend on these very draws.
 */
export class Random {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 1;

  /**
   * The seed is any whole number from 0 to Number.MAX_SAFE_INTEGER. Each seat (a player's place in a game) has its own
   * streams, so a caller that needs several streams for one purpose can also number them by `seat`.
   */
  static seeded(seed: number, stream: Stream, seat = 0): Random {
    const random = new Random();
    random.a = STREAMS[stream] | (seat << 8);
    random.b = seed | 0;
    random.c = Math.floor(seed / UINT32_RANGE) | 0;
    // Neighboring seeds start out alike; a few rounds spread the difference over every bit.
    for (let round = 0; round < 15; round++) random.nextInt32();
    return random;
  }

  /** A number from 0 up to, but not including, 1. */
  next(): number {
    return (this.nextInt32() >>> 0) / UINT32_RANGE;
  }

  /** A whole number from 0 to count − 1. */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /** All that the next draws depend on, so that a stream can carry on in another process. */
  get state(): RandomState {
    return [this.a, this.b, this.c, this.counter];
  }

  set state([a, b, c, counter]: RandomState) {
    this.a = a | 0;
    this.b = b | 0;
    this.c = c | 0;
    this.counter = counter | 0;
  }

  clone(): Random {
    const copy = new Random();
    copy.a = this.a;
    copy.b = this.b;
    copy.c = this.c;
    copy.counter = this.counter;
    return copy;
  }

  private nextInt32(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result;
  }
}
