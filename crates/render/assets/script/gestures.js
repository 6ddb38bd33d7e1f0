// Dragging, pinching and the wheel on a board.

/* exported listenForGestures */

/** The wheel's travel, in pixels, that doubles the zoom. */
const DOUBLING = 300;

/**
 * @param {SVGSVGElement} board
 * @param {Camera} camera
 * @param {() => boolean} ownsWheel Whether the wheel zooms, and does not scroll the page past it.
 * @param {() => void} moved
 */
function listenForGestures(board, camera, ownsWheel, moved) {
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  const place = (/** @type {MouseEvent} */ event) => {
    const { left, top } = board.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  /** The middle of the first two pointers, and the distance between them. */
  const grip = () => {
    const [one, other = one] = pointers.values();
    const middle = [0, 1].map((axis) => (one[axis] + other[axis]) / 2);
    return { middle, spread: Math.hypot(one[0] - other[0], one[1] - other[1]) };
  };

  board.addEventListener("pointerdown", (event) => {
    board.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, place(event));
  });
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    board.addEventListener(name, (event) => pointers.delete(event.pointerId));
  }
  board.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, place(event));
    // One finger scrolls the page, unless zooming in has left some of the board out of sight.
    if (event.pointerType === "touch" && pointers.size === 1 && !camera.isZoomedIn) return;
    const { middle, spread } = grip();
    camera.pan(middle[0] - before.middle[0], middle[1] - before.middle[1]);
    if (spread && before.spread) camera.zoom(spread / before.spread, middle);
    moved();
  });
  // Two fingers that move together would otherwise scroll the page.
  board.addEventListener("touchstart", (event) => {
    if (event.targetTouches.length > 1 && event.cancelable) event.preventDefault();
  });
  board.addEventListener("wheel", (event) => {
    // A pinch on a touchpad comes as the wheel with Ctrl.
    if (!ownsWheel() && !event.ctrlKey) return;
    event.preventDefault();
    const travel = event.deltaY * (event.deltaMode ? 40 : 1) * (event.ctrlKey ? 3 : 1);
    camera.zoom(2 ** -Math.max(-0.5, Math.min(0.5, travel / DOUBLING)), place(event));
    moved();
  });
}
