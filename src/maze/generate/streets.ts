/**
 * A maze as a town plan: streets on a lattice, with a block of wall between them. Closing a street joins the blocks
 * on its two sides into one piece. A street between two different pieces lies on a loop, so closing it cuts nothing
 * off; and no junction is left with a single street, so there are no dead ends.
 */

export interface Street {
  /** The junction at its left or top end, by column and row of the lattice. */
  readonly column: number;
  readonly row: number;
  readonly across: boolean;
  open: boolean;
  /** Whether the design needs this street, so that it must not be closed. */
  kept: boolean;
}

/** The wall around the town counts as one more piece. */
const OUTSIDE = 0;

export class StreetPlan {
  readonly streets: Street[] = [];
  /**
   * The size is in blocks. The number of columns is odd, so the mirror runs through blocks and never along a street.
   */
  readonly columns: number;
  readonly rows: number;
  private readonly exitCounts: number[];
  private readonly parents: number[];
  private readonly sizes: number[];

  constructor(columns: number, rows: number) {
    this.columns = columns;
    this.rows = rows;
    this.exitCounts = Array((columns + 1) * (rows + 1)).fill(0);
    this.parents = Array.from({ length: columns * rows + 1 }, (_, block) => block);
    this.sizes = this.parents.map(() => 1);
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        for (const across of [false, true]) {
          const street = { column, row, across, open: across ? column < columns : row < rows, kept: false };
          this.streets.push(street);
          if (street.open) for (const end of this.ends(street)) this.exitCounts[end]++;
        }
      }
    }
  }

  at(column: number, row: number, across: boolean): Street {
    return this.streets[this.junction(column, row) * 2 + Number(across)];
  }

  /** Counts a tunnel as one more way out of the junctions at both ends of a row. */
  addTunnel(row: number): void {
    this.exitCounts[this.junction(0, row)]++;
    this.exitCounts[this.junction(this.columns, row)]++;
  }

  isOuter({ column, row, across }: Street): boolean {
    return across ? row === 0 || row === this.rows : column === 0 || column === this.columns;
  }

  /** The sizes, in blocks, of the pieces on the two sides. */
  sizesBeside(street: Street): number[] {
    return this.pieces(street).map((piece) => this.sizes[piece]);
  }

  /** Closes a street and its mirror image, if that leaves no dead end and cuts nothing off. */
  tryToClose(street: Street): void {
    if (!street.open || street.kept || this.ends(street).some((end) => this.exitCounts[end] <= 2)) return;
    const twin = this.mirror(street);
    const [a, b] = this.pieces(street);
    const joinsTwice = twin !== street && this.pieces(twin).every((piece) => piece === a || piece === b);
    if (a !== b && !joinsTwice) this.close(street);
  }

  close(street: Street): void {
    for (const side of [street, this.mirror(street)]) {
      if (!side.open) continue;
      side.open = false;
      for (const end of this.ends(side)) this.exitCounts[end]--;
      const [a, b] = this.pieces(side).sort((x, y) => x - y);
      if (a === b) continue;
      this.parents[b] = a;
      this.sizes[a] += this.sizes[b];
    }
  }

  private mirror({ column, row, across }: Street): Street {
    return this.at(this.columns - column - Number(across), row, across);
  }

  private junction(column: number, row: number): number {
    return row * (this.columns + 1) + column;
  }

  private ends({ column, row, across }: Street): number[] {
    return [this.junction(column, row), across ? this.junction(column + 1, row) : this.junction(column, row + 1)];
  }

  private pieces({ column, row, across }: Street): number[] {
    return [this.pieceAt(column, row), across ? this.pieceAt(column, row - 1) : this.pieceAt(column - 1, row)];
  }

  private pieceAt(column: number, row: number): number {
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return OUTSIDE;
    let piece = row * this.columns + column + 1;
    while (this.parents[piece] !== piece) piece = this.parents[piece];
    return piece;
  }
}
