// The clock and the controls that drive one or two views.

/* exported Player */

/**
 * @typedef {object} PlayerData
 * @property {string} first
 * @property {string} last
 * @property {string} second
 * @property {[string, number][][]} axes
 * @property {TrackData[]} tracks
 * @property {Step[]} steps
 * @property {{ play: string, pause: string, second: string, snake: string, turtle: string, headings: string[], axes: string[] }} words
 */

const SLIDER_STEPS = 100000n;
const PAN_PIXELS = 60;

/** By `KeyboardEvent.code`, so that the keys work with a Korean input method on. */
const KEYS = /** @type {Record<string, string>} */ ({
  Space: "play",
  ArrowLeft: "secondBack",
  ArrowRight: "secondOn",
  ShiftArrowLeft: "eventBack",
  ShiftArrowRight: "eventOn",
  Home: "first",
  End: "last",
  Equal: "zoomIn",
  ShiftEqual: "zoomIn",
  NumpadAdd: "zoomIn",
  Minus: "zoomOut",
  NumpadSubtract: "zoomOut",
  Digit0: "fit",
  KeyF: "follow",
  KeyT: "trueScale",
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
});

/** @type {(root: ParentNode, selector: string) => Element[]} */
const all = (root, selector) => [...root.querySelectorAll(selector)];

class Player {
  /** @param {HTMLElement} root */
  constructor(root) {
    /** @type {PlayerData} */
    const data = JSON.parse(all(root, "script")[0].textContent ?? "");
    this.root = root;
    /** Whether it is all that the page is for, and so may take the keys and the wheel at once. */
    this.ownsPage = root.closest(".show") !== null;
    this.words = data.words;
    this.first = BigInt(data.first);
    this.last = BigInt(data.last);
    this.second = BigInt(data.second);
    this.camera = new Camera(data.axes);
    this.views = /** @type {SVGSVGElement[]} */ (all(root, ".board")).map(
      (svg, index) => new View(svg, new Track(data.tracks[index]), this.camera),
    );
    this.events = this.views
      .flatMap((view) => view.track.events.map((event) => event[0]))
      .sort((one, other) => Number(one - other));
    this.listings = new Listings(root, data.steps);
    this.statuses = all(root, ".status");
    this.legend = /** @type {HTMLElement[]} */ (all(root, ".legend li"));
    this.buttons = /** @type {HTMLButtonElement[]} */ (all(root, "[data-action]"));
    this.slider = /** @type {HTMLInputElement} */ (all(root, ".slider")[0]);
    this.field = /** @type {HTMLInputElement} */ (all(root, ".second")[0]);
    this.speed = /** @type {HTMLSelectElement} */ (all(root, ".speed")[0]);
    this.sliderSteps = clamp(this.last - this.first, 1n, SLIDER_STEPS);
    this.slider.max = `${this.sliderSteps}`;
    this.field.size = `${this.last}`.length + 1;
    this.isFollowing = false;
    /** The pending animation frame while playing, and else 0. */
    this.frame = 0;
    root.style.setProperty("--aspect", `${Math.max(0.6, Math.min(3, this.camera.aspect))}`);
    this.camera.margins.forEach((it, axis) =>
      root.style.setProperty(`--margin-${"xy"[axis]}`, `${it}px`),
    );
    this.listen();
  }

  /** @type {Record<string, () => void>} */
  actions = {
    play: () => (this.frame ? this.pause() : this.play()),
    first: () => this.seek(this.first),
    last: () => this.seek(this.last),
    secondBack: () => this.seek(this.second - 1n),
    secondOn: () => this.seek(this.second + 1n),
    eventBack: () =>
      this.seek(this.events.findLast((second) => second < this.second) ?? this.first),
    eventOn: () => this.seek(this.nextEvent()),
    zoomIn: () => this.camera.zoom(1.6),
    zoomOut: () => this.camera.zoom(1 / 1.6),
    up: () => this.pan(0, PAN_PIXELS),
    down: () => this.pan(0, -PAN_PIXELS),
    left: () => this.pan(PAN_PIXELS, 0),
    right: () => this.pan(-PAN_PIXELS, 0),
    fit: () => {
      this.isFollowing = false;
      this.camera.fit();
    },
    follow: () => {
      this.isFollowing = !this.isFollowing;
      if (this.isFollowing) this.camera.zoom(Math.max(1, 28 / this.camera.cellSize));
    },
    trueScale: () => {
      this.camera.isTrueScale = !this.camera.isTrueScale;
      this.actions.fit();
    },
    savePng: () => this.save("png"),
    saveSvg: () => this.save("svg"),
  };

  listen() {
    /** @type {(target: EventTarget, name: string, change: () => void) => void} */
    const on = (target, name, change) =>
      target.addEventListener(name, () => {
        change();
        this.draw();
      });
    for (const button of this.buttons) {
      // Space presses a button that the keys have reached, and still plays after a pointer's click.
      button.addEventListener("click", ({ detail }) => {
        if (detail > 0 || button.matches(".refit")) this.root.focus({ preventScroll: true });
      });
      on(button, "click", this.actions[button.dataset.action ?? ""]);
    }
    on(this.slider, "input", () =>
      this.seek(
        this.first + (BigInt(this.slider.value) * (this.last - this.first)) / this.sliderSteps,
      ),
    );
    on(this.field, "focus", () => this.pause());
    on(this.field, "change", () => {
      const digits = this.field.value.normalize("NFKC").replace(/[\s,_']/g, "");
      this.seek(/^\d+$/.test(digits) ? BigInt(digits) : this.second);
    });

    new ResizeObserver(() => this.refit()).observe(this.views[0].svg);
    for (const { svg } of this.views) {
      listenForGestures(
        svg,
        this.camera,
        () => this.ownsPage || this.hasFocus(),
        () => {
          this.isFollowing = false;
          this.draw();
        },
      );
    }
  }

  /** Draws it at the board's present size. A hidden player waits until it is shown. */
  refit() {
    const { clientWidth, clientHeight } = this.views[0].svg;
    if (!clientWidth) return this.pause();
    this.camera.resize(clientWidth, clientHeight);
    this.draw();
  }

  hasFocus() {
    return this.root.contains(document.activeElement);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const action = KEYS[(event.shiftKey ? "Shift" : "") + event.code];
    const isForControl = event.target === this.field || event.target === this.speed;
    if (!action || isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === "Space" && document.activeElement?.matches("button, summary")) return;
    event.preventDefault();
    this.actions[action]();
    this.draw();
  }

  /** @type {(right: number, down: number) => void} */
  pan(right, down) {
    this.isFollowing = false;
    this.camera.pan(right, down);
  }

  /** @param {bigint} second */
  seek(second) {
    this.pause();
    this.second = clamp(second, this.first, this.last);
  }

  nextEvent() {
    return this.events.find((second) => second > this.second) ?? this.last;
  }

  play() {
    if (this.second === this.last) this.second = this.first;
    let [then, owed] = [performance.now(), 0];
    const tick = (/** @type {number} */ now) => {
      owed += (Math.min(250, Math.max(0, now - then)) / 1000) * Number(this.speed.value);
      then = now;
      const isDue = owed >= 1;
      for (; owed >= 1; owed -= 1) this.advance();
      this.frame = this.second < this.last ? requestAnimationFrame(tick) : 0;
      if (isDue || !this.frame) this.draw();
    };
    this.frame = requestAnimationFrame(tick);
  }

  /** One step of playback: a second, or a twelfth of a long stretch in which nothing happens. */
  advance() {
    const next = this.nextEvent();
    const stretch = next - (this.events.findLast((second) => second <= this.second) ?? this.first);
    this.second = clamp(this.second + (stretch > 100n ? stretch / 12n + 1n : 1n), this.first, next);
  }

  pause() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  /** @param {string} format */
  save(format) {
    const title = `${this.words.second} ${this.second}`;
    saveFrame(all(this.root, "figure"), title, `gridwalk-${this.second}.${format}`);
  }

  draw() {
    const moments = this.views.map((view) => view.track.at(this.second));
    if (this.isFollowing) this.camera.centre(moments[0].fatal ?? moments[0].head);
    const drawn = this.views.flatMap((view, index) => view.draw(moments[index], this.words.axes));
    this.legend.forEach((item) => (item.hidden = !drawn.includes(item.dataset.symbol ?? "")));
    this.views.forEach((view, index) => {
      // A screen reader hears each step taken by hand, and is spared those of playback.
      this.statuses[index].setAttribute("aria-live", this.frame ? "off" : "polite");
      this.statuses[index].textContent = this.describe(view.track, moments[index]);
    });
    this.field.value = `${this.second}`;
    this.slider.value = `${((this.second - this.first) * this.sliderSteps) / clamp(this.last - this.first, 1n, this.last + 1n)}`;
    this.slider.setAttribute("aria-valuetext", `${this.second}`);
    const pressed = /** @type {Record<string, boolean>} */ ({
      follow: this.isFollowing,
      trueScale: this.camera.isTrueScale,
    });
    for (const button of this.buttons) {
      const action = button.dataset.action ?? "";
      if (action === "play") button.textContent = this.frame ? this.words.pause : this.words.play;
      if (action in pressed) button.setAttribute("aria-pressed", `${pressed[action]}`);
      if (button.matches(".refit")) button.hidden = this.camera.isFitted;
    }
    this.root.classList.toggle("zoomed", this.camera.isZoomedIn);
    this.listings.show(this.second);
  }

  /** @type {(track: Track, moment: Moment) => string} */
  describe(track, { second, head: [x, y], heading, length, frame: [low, high] }) {
    if (second === track.end) return track.data.sentence;
    const cell = track.data.hasRows ? `(${-y}, ${x})` : `(${x}, ${y})`;
    const values = /** @type {Record<string, unknown>} */ ({
      second,
      cell,
      length,
      heading: this.words.headings[heading],
      width: high[0] - low[0],
      height: high[1] - low[1],
      area: (high[0] - low[0]) * (high[1] - low[1]),
    });
    const state = this.words[track.data.hasWalls ? "snake" : "turtle"].replace(
      /\{(\w+)\}/g,
      (_, name) => `${values[name]}`,
    );
    const happened = track.events.filter((event) => event[0] === second).map((event) => event[1]);
    return happened.length ? `${state} [${happened.join("; ")}]` : state;
  }
}
