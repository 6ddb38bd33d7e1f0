// Which part of the plane is seen, and where each cell is on the screen. Boards that are compared
// share one camera.

/* exported Camera */

const LARGEST_CELL = 160;
/** The pixels between a fitted board and the edge of its room, where a crash is marked. */
const PADDING = 12;

class Camera {
  /** @param {[string, number][][]} axes For x and y: coordinates, with their squeezed places. */
  constructor(axes) {
    this.axes = axes.map(keyed);
    this.ends = this.axes.map((stops) => [stops[0][0], stops[stops.length - 1][0]]);
    this.isTrueScale = false;
    /** The camera looks at `offset` cells from `anchor`, so that all near the anchor is exact. */
    this.anchor = this.ends.map(([low]) => low);
    this.offset = [0, 0];
    this.cellSize = 1;
    this.fittedSize = 1;
    /** Whether it still shows everything, and so should go on doing that at any size. */
    this.isFitted = true;
    const [across, down] = this.ends.map((ends) => Math.max(...ends.map((it) => `${it}`.length)));
    this.isSlanted = across > 4;
    /** The pixels kept for labels, at the left and at the bottom. */
    this.margins = [
      Math.max(20, 7 * down + 4, this.isSlanted ? 5 * across : 0),
      this.isSlanted ? 5 * across + 14 : 20,
    ];
    /** The pixels for the board itself. */
    this.room = [40, 40];
  }

  /** The squeezed board's width over its height. */
  get aspect() {
    const [across, down] = this.axes.map((stops) => stops[stops.length - 1][1] - stops[0][1] + 1);
    return across / down;
  }

  /** @type {(width: number, height: number) => void} */
  resize(width, height) {
    this.room = [width, height].map((pixels, axis) => Math.max(40, pixels - this.margins[axis]));
    const { isFitted, offset, cellSize } = this;
    this.fit();
    if (!isFitted) Object.assign(this, { isFitted, offset, cellSize });
  }

  fit() {
    const ends = this.ends.map((ends, axis) => ends.map((it) => this.fromAnchor(axis, it)));
    const sizes = ends.map(
      ([low, high], axis) => (this.room[axis] - 2 * PADDING) / (high - low + 1),
    );
    this.offset = ends.map(([low, high]) => (low + high) / 2);
    this.cellSize = this.fittedSize = Math.min(...sizes);
    this.isFitted = true;
  }

  /** @param {Cell} cell */
  centre(cell) {
    [this.anchor, this.offset, this.isFitted] = [cell, [0, 0], false];
  }

  /**
   * @param {number} factor
   * @param {number[]} [pivot] The pixel that stays where it is. By default it is the middle.
   */
  zoom(factor, pivot = this.middle) {
    const largest = Math.max(LARGEST_CELL, 2 * this.fittedSize);
    const [right, down] = pivot.map((pixel, axis) => pixel - this.middle[axis]);
    this.shift(-right, -down);
    this.cellSize = Math.max(this.fittedSize / 2, Math.min(largest, this.cellSize * factor));
    this.pan(right, down);
  }

  /** @type {(right: number, down: number) => void} */
  pan(right, down) {
    this.shift(right, down);
    // The middle of the view stays on the board, so that the board cannot be lost.
    this.offset = this.offset.map((offset, axis) => {
      const [low, high] = this.ends[axis].map((it) => this.fromAnchor(axis, it));
      return Math.max(low - 0.5, Math.min(high + 0.5, offset));
    });
  }

  /** @type {(right: number, down: number) => void} */
  shift(right, down) {
    this.offset = [this.offset[0] - right / this.cellSize, this.offset[1] + down / this.cellSize];
    this.isFitted = false;
  }

  get isZoomedIn() {
    return this.cellSize > this.fittedSize;
  }

  get middle() {
    return [this.margins[0] + this.room[0] / 2, this.room[1] / 2];
  }

  /** @type {(axis: number, coordinate: bigint) => number} */
  pixel(axis, coordinate) {
    const distance = (this.fromAnchor(axis, coordinate) - this.offset[axis]) * this.cellSize;
    // Every line is level or upright, so pulling far ends in changes nothing that can be seen.
    const reach = this.room[axis] + this.cellSize + LARGEST_CELL;
    const near = Math.max(-reach, Math.min(reach, distance));
    return Math.round(10 * (this.middle[axis] + (axis ? -near : near))) / 10;
  }

  /** @type {(axis: number, coordinate: bigint) => number} */
  fromAnchor(axis, coordinate) {
    if (this.isTrueScale) return Number(coordinate - this.anchor[axis]);
    return this.squeezed(axis, coordinate) - this.squeezed(axis, this.anchor[axis]);
  }

  /** @type {(axis: number, coordinate: bigint) => number} */
  squeezed(axis, coordinate) {
    const stops = this.axes[axis];
    const index = lastUpTo(stops, coordinate);
    const [[from, place], next] = [stops[index], stops[index + 1]];
    const steps = Number(coordinate - from);
    return (
      place + (next && steps > 0 ? (steps / Number(next[0] - from)) * (next[1] - place) : steps)
    );
  }
}
