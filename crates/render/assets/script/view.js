// One board on the screen: its camera, and the drawing of a moment.

/* exported View */

const SVG = "http://www.w3.org/2000/svg";
const LARGEST_CELL = 160;

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function shape(name, attributes, text) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  if (text) element.textContent = text;
  return element;
}

class View {
  /**
   * @param {SVGSVGElement} svg
   * @param {Track} track
   */
  constructor(svg, track) {
    this.svg = svg;
    this.track = track;
    this.isTrueScale = false;
    /** The camera looks at `offset` cells from `anchor`, so that all near the anchor is exact. */
    this.anchor = track.start;
    this.offset = [0, 0];
    this.cellSize = 1;
    this.fittedSize = 1;
    const widest = Math.max(
      ...track.axes.flatMap((stops) =>
        [stops[0], stops[stops.length - 1]].map((stop) => `${stop[0]}`.length),
      ),
    );
    this.isSlanted = widest > 4;
    /** The pixels kept for labels, at the left and at the bottom. */
    this.margins = [Math.max(34, 7 * widest + 8), this.isSlanted ? 5 * widest + 14 : 30];
    /** The pixels for the board itself. */
    this.room = [0, 0];
    this.measure();
  }

  /** Reading an element's size is slow, so it is done once for each change. */
  measure() {
    this.room = [
      this.svg.clientWidth - this.margins[0],
      this.svg.clientHeight - this.margins[1],
    ].map((pixels) => Math.max(40, pixels));
  }

  /** @type {(axis: number, coordinate: bigint) => number} */
  fromAnchor(axis, coordinate) {
    if (this.isTrueScale) return Number(coordinate - this.anchor[axis]);
    return this.track.squeezed(axis, coordinate) - this.track.squeezed(axis, this.anchor[axis]);
  }

  /** @type {(axis: number, coordinate: bigint) => number} */
  pixel(axis, coordinate) {
    const distance = (this.fromAnchor(axis, coordinate) - this.offset[axis]) * this.cellSize;
    const room = this.room[axis];
    // Every line is level or upright, so pulling far ends in changes nothing that can be seen.
    const near = Math.max(-room - LARGEST_CELL, Math.min(room + LARGEST_CELL, distance));
    return Math.round(10 * (axis ? room / 2 - near : this.margins[0] + room / 2 + near)) / 10;
  }

  fit() {
    const ends = this.track.axes.map((stops, axis) =>
      [stops[0], stops[stops.length - 1]].map((stop) => this.fromAnchor(axis, stop[0])),
    );
    this.offset = ends.map(([low, high]) => (low + high) / 2);
    this.fittedSize = Math.min(
      64,
      ...ends.map(([low, high], axis) => (this.room[axis] - 16) / (high - low + 1)),
    );
    this.cellSize = this.fittedSize;
  }

  /** @param {Cell} cell */
  centre(cell) {
    [this.anchor, this.offset] = [cell, [0, 0]];
  }

  /** @param {number} factor */
  zoom(factor) {
    this.cellSize = Math.max(this.fittedSize / 2, Math.min(LARGEST_CELL, this.cellSize * factor));
  }

  /** @type {(right: number, down: number) => void} */
  pan(right, down) {
    this.offset = [this.offset[0] - right / this.cellSize, this.offset[1] + down / this.cellSize];
  }

  /**
   * Colours are written out, so that a saved frame needs no style sheet.
   * @param {Moment} moment
   * @param {string[]} axisNames
   */
  draw(moment, axisNames) {
    const style = getComputedStyle(this.svg);
    const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
    const { hasWalls } = this.track.data;
    const size = this.cellSize;
    const outset = hasWalls ? size / 2 : 0;
    const point = (/** @type {Cell} */ cell) =>
      `${this.pixel(0, cell[0])} ${this.pixel(1, cell[1])}`;
    const lines = (/** @type {Cell[][]} */ legs) =>
      legs.map(([from, to]) => `M${point(from)}L${point(to)}`).join("");
    const [low, high] = moment.frame;
    const [left, right] = [this.pixel(0, low[0]) - outset, this.pixel(0, high[0]) + outset];
    const [top, bottom] = [this.pixel(1, high[1]) - outset, this.pixel(1, low[1]) + outset];
    const frame = `M${left} ${top}H${right}V${bottom}H${left}Z`;
    const { grid, breaks } = this.ruling(
      [
        [left, right],
        [top, bottom],
      ],
      outset,
    );
    const round = { fill: "none", "stroke-linecap": "round" };
    const dot = Math.max(1.5, size / 10);

    /** @type {(name: string, cell: Cell | null, least: number, quarters?: number) => SVGElement[]} */
    const symbol = (name, cell, least, quarters = 0) => {
      const transform =
        cell &&
        `translate(${point(cell)}) rotate(${90 * quarters}) scale(${Math.max(least, size * (hasWalls ? 0.5 : 0.3))})`;
      return transform ? [shape("use", { href: `#${name}`, transform })] : [];
    };
    const isEaten = (/** @type {bigint | null} */ eaten) =>
      eaten !== null && eaten <= moment.second;
    this.svg.replaceChildren(
      shape("rect", { width: "100%", height: "100%", fill: colour("paper") }),
      shape("path", { d: frame, fill: colour(hasWalls ? "floor" : "box") }),
      shape("path", { class: "breaks", d: breaks, fill: colour("squeeze") }),
      shape("path", { d: grid, stroke: colour("grid") }),
      shape("path", {
        d: frame,
        fill: "none",
        stroke: colour(hasWalls ? "wall" : "accent"),
        "stroke-width": 2,
        "stroke-dasharray": hasWalls ? "none" : "6 4",
      }),
      shape("path", {
        class: "trail",
        d: lines(moment.trail),
        stroke: colour("faint"),
        "stroke-width": dot,
        "stroke-dasharray": `0.1 ${2.5 * dot}`,
        ...round,
      }),
      shape("path", {
        class: "body",
        d: lines(moment.body),
        stroke: colour("body"),
        "stroke-width": Math.max(1.5, size * (hasWalls ? 0.45 : 0.2)),
        ...round,
      }),
      ...this.track.apples.flatMap(({ cell, eaten }) =>
        symbol(isEaten(eaten) ? "eaten" : "apple", cell, 3),
      ),
      ...symbol("start", this.track.start, 8),
      ...symbol("tail", moment.tail, 8),
      ...symbol("head", moment.head, 8, moment.heading),
      ...symbol("fatal", moment.fatal, 8),
      ...this.rulers(moment, axisNames, colour),
    );
  }

  /**
   * The outlines of the grid and of the squeezed stretches, within the frame's pixels.
   * @param {number[][]} frame
   * @param {number} outset
   */
  ruling(frame, outset) {
    let [grid, breaks] = ["", ""];
    this.track.axes.forEach((stops, axis) => {
      const [[first, last], [near, far]] = [frame[axis], frame[1 - axis]];
      const within = (/** @type {number} */ pixel) => Math.max(first, Math.min(last, pixel));
      const line = (/** @type {number} */ at) =>
        axis ? `M${near} ${at}H${far}` : `M${at} ${near}V${far}`;
      const half = (axis ? -1 : 1) * (this.cellSize / 2);
      stops.forEach(([coordinate], index) => {
        const [here, next] = [this.pixel(axis, coordinate), stops[index + 1]];
        if (this.cellSize >= 5) grid += line(within(here - outset)) + line(within(here + outset));
        if (next && next[0] - coordinate > 1n && !this.isTrueScale) {
          const end = within(this.pixel(axis, next[0]) - half);
          breaks += line(within(here + half)) + (axis ? `V${end}H${near}Z` : `H${end}V${near}Z`);
        }
      });
    });
    return { grid, breaks };
  }

  /**
   * The true coordinates along both edges, on strips that cover the board's overflow.
   * @param {Moment} moment
   * @param {string[]} names
   * @param {(name: string) => string} colour
   */
  rulers(moment, names, colour) {
    // They keep close to the board while it is smaller than the view.
    const [west, south] = this.track.axes.map((stops, axis) => this.pixel(axis, stops[0][0]));
    const left = Math.max(this.margins[0], Math.min(west - this.cellSize / 2, this.room[0] / 2));
    const bottom = Math.min(this.room[1], Math.max(south + this.cellSize / 2, this.room[1] / 2));
    const font = { fill: colour("faint"), "font-size": 11, "font-family": "system-ui, sans-serif" };
    const parts = [
      shape("path", {
        d: `M0 0H${left}V${bottom}H${this.svg.clientWidth}V${this.svg.clientHeight}H0Z`,
        fill: colour("paper"),
      }),
    ];
    this.track.axes.forEach((stops, axis) => {
      const [low, high] = moment.frame.map((corner) => corner[axis]);
      const all = stops.map((stop) => stop[0]).filter((it) => low <= it && it <= high);
      const wanted = [
        (moment.fatal ?? moment.head)[axis],
        low,
        high,
        ...all.filter((it) => it % 5n === 0n),
        ...all,
      ];
      const gap = axis || this.isSlanted ? 15 : 7 * `${high}`.length + 12;
      /** @type {number[]} */
      const taken = [];
      for (const coordinate of wanted) {
        const at = this.pixel(axis, coordinate);
        const isVisible = axis
          ? at > 18 && at < bottom
          : at > left && at < this.margins[0] + this.room[0] - 6;
        if (!isVisible || taken.some((other) => Math.abs(other - at) < gap)) continue;
        taken.push(at);
        const transform = axis
          ? `translate(${left - 5} ${at + 4})`
          : `translate(${at} ${bottom + 12})${this.isSlanted ? " rotate(-45)" : ""}`;
        const text = `${axis && this.track.data.hasRows ? -coordinate : coordinate}`;
        parts.push(
          shape(
            "text",
            { transform, "text-anchor": axis || this.isSlanted ? "end" : "middle", ...font },
            text,
          ),
        );
      }
    });
    parts.push(
      shape(
        "text",
        { x: left - 5, y: 14, "text-anchor": "end", "font-style": "italic", ...font },
        names[1],
      ),
    );
    parts.push(
      shape(
        "text",
        {
          x: this.margins[0] + this.room[0] - 6,
          y: bottom + this.margins[1] - 4,
          "text-anchor": "end",
          "font-style": "italic",
          ...font,
        },
        names[0],
      ),
    );
    return parts;
  }
}
