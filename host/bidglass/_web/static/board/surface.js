// Mouse, pen and finger on a drawing, in the drawing's own units.

/** @typedef {[number, number]} Point */
/**
 * What a press starts. Unless it is dragged, it ends where it began.
 * @typedef {{drag?: (to: Point) => void, end?: (at: Point, isDragged: boolean) => void, cancel?: () => void}} Stroke
 */
/**
 * @typedef {object} Hand
 * @property {(at: Point, isErasing: boolean) => Stroke} press
 * @property {(at: Point | null) => void} [hover]
 * @property {(at: Point) => void} [drop] of what was picked up in a palette
 */

const SLOP = { mouse: 4, other: 9 }; // pixels that are no drag yet
const STRIDE = 20; // a quick drag is told in steps of this, so that it misses no cell

/** @param {SVGSVGElement} node @param {Hand} hand @param {AbortSignal} left */
export function handle(node, hand, left) {
  /** @type {{stroke: Stroke, down: PointerEvent, last: Point, isDragged: boolean} | null} */
  let held = null;
  let isCarrying = false;
  /** @param {PointerEvent} event @returns {Point} */
  const pointOf = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(node.getScreenCTM()?.inverse());
    return [x, y];
  };
  node.onpointerdown = (event) => {
    if (!event.isPrimary || event.button === 1) return;
    const last = pointOf(event);
    node.setPointerCapture(event.pointerId);
    held = { stroke: hand.press(last, event.button === 2), down: event, last, isDragged: false };
  };
  node.onpointermove = (event) => {
    const to = pointOf(event);
    if (!held) return event.pointerType !== 'touch' && hand.hover?.(to);
    const { stroke, down, last } = held;
    const pixels = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    held.isDragged ||= pixels > (event.pointerType === 'mouse' ? SLOP.mouse : SLOP.other);
    if (!held.isDragged || !event.isPrimary) return;
    const [dx, dy] = [to[0] - last[0], to[1] - last[1]];
    const steps = Math.ceil(Math.hypot(dx, dy) / STRIDE);
    for (let step = 1; step <= steps; step++)
      stroke.drag?.([last[0] + (dx * step) / steps, last[1] + (dy * step) / steps]);
    held.last = to;
  };
  node.onpointerup = (event) => {
    if (!event.isPrimary) return;
    if (held) held.stroke.end?.(held.last, held.isDragged);
    else if (isCarrying) hand.drop?.(pointOf(event));
    held = null;
    hand.hover?.(event.pointerType === 'touch' ? null : pointOf(event));
  };
  node.onpointercancel = node.onpointerleave = () => {
    held?.stroke.cancel?.();
    held = null;
    hand.hover?.(null);
  };
  node.oncontextmenu = (event) => event.preventDefault();
  /** @param {PointerEvent} event */
  const note = ({ target }) => {
    isCarrying = target instanceof Element && !!target.closest('.palette');
  };
  addEventListener('pointerdown', note, { signal: left });
}

/** Lets the drawing take the keyboard's focus. @param {SVGSVGElement} node @param {(event: KeyboardEvent) => boolean} use whether the key was for it */
export function listen(node, use) {
  node.tabIndex = 0;
  node.setAttribute('role', 'application');
  node.onkeydown = (event) => {
    if (!(event.ctrlKey || event.metaKey || event.altKey) && use(event)) event.preventDefault();
  };
}
