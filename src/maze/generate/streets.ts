/**
 * Models a maze that is being generated as a town plan: streets (corridors) on a lattice, with a block of wall between
 * them. Closing a street joins the blocks on its two sides into one piece. A street between two different pieces lies
 * on a loop, so closing it cuts nothing off. No junction is left with a single street, so there are no dead ends. The
 * maze's right half mirrors its left, and a tunnel leads off one side and back in at the other.
 */

export interface Street {
  /** The junction at its left or top end, by column and row of the lattice. */
  readonly column: number;
  readonly row: number;
  readonly isHorizontal: boolean;
  open: boolean;
  /** Whether the design needs this street, so that it must not be closed. */
  kept: boolean;
}

/** The wall around the town counts as one more piece. */
const OUTSIDE = 0;

export class StreetPlan {
  readonly streets: Street[] = [];
  /**
   * The size is in blocks. The number of columns is odd, so the line of symmetry runs through blocks and never along a
   * street.
   */
  readonly columns: number;
  readonly rows: number;
  /** By junction: how many open streets and tunnels meet there. */
  private readonly exitCounts: number[];
  /** The pieces are a union-find structure: each block has a parent, and each root has its piece's size. */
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
        for (const isHorizontal of [false, true]) {
          const street = { column, row, isHorizontal, open: isHorizontal ? column < columns : row < rows, kept: false };
          this.streets.push(street);
          if (street.open) for (const end of this.ends(street)) this.exitCounts[end]++;
        }
      }
    }
  }

  /** The street that runs right from a junction. */
  horizontalAt(column: number, row: number): Street {
    return this.at(column, row, true);
  }

  /** The street that runs down from a junction. */
  verticalAt(column: number, row: number): Street {
    return this.at(column, row, false);
  }

  private at(column: number, row: number, isHorizontal: boolean): Street {
    return this.streets[this.junction(column, row) * 2 + Number(isHorizontal)];
  }

  /** Counts a tunnel as one more way out of the junctions at both ends of a row. */
  addTunnel(row: number): void {
    this.exitCounts[this.junction(0, row)]++;
    this.exitCounts[this.junction(this.columns, row)]++;
  }

  isOuter({ column, row, isHorizontal }: Street): boolean {
    return isHorizontal ? row === 0 || row === this.rows : column === 0 || column === this.columns;
  }

  /** The sizes, in blocks, of the pieces on the two sides. */
  sizesBeside(street: Street): number[] {
    return this.pieces(street).map((piece) => this.sizes[piece]);
  }

  /** Closes a street and its mirror image, if that leaves no dead end and cuts nothing off. */
  tryToClose(street: Street): void {
    if (!street.open || street.kept || this.ends(street).some((end) => this.exitCounts[end] <= 2)) return;
    const mirrorImage = this.mirror(street);
    const [first, second] = this.pieces(street);
    const joinsTwice =
      mirrorImage !== street && this.pieces(mirrorImage).every((piece) => piece === first || piece === second);
    if (first !== second && !joinsTwice) this.close(street);
  }

  close(street: Street): void {
    for (const side of [street, this.mirror(street)]) {
      if (!side.open) continue;
      side.open = false;
      for (const end of this.ends(side)) this.exitCounts[end]--;
      const [first, second] = this.pieces(side).sort((x, y) => x - y);
      if (first === second) continue;
      this.parents[second] = first;
      this.sizes[first] += this.sizes[second];
    }
  }

  private mirror({ column, row, isHorizontal }: Street): Street {
    return this.at(this.columns - column - Number(isHorizontal), row, isHorizontal);
  }

  private junction(column: number, row: number): number {
    return row * (this.columns + 1) + column;
  }

  private ends({ column, row, isHorizontal }: Street): number[] {
    return [this.junction(column, row), isHorizontal ? this.junction(column + 1, row) : this.junction(column, row + 1)];
  }

  private pieces({ column, row, isHorizontal }: Street): number[] {
    return [this.pieceAt(column, row), isHorizontal ? this.pieceAt(column, row - 1) : this.pieceAt(column - 1, row)];
  }

  private pieceAt(column: number, row: number): number {
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return OUTSIDE;
    let piece = row * this.columns + column + 1;
    while (this.parents[piece] !== piece) piece = this.parents[piece];
    return piece;
  }
}
