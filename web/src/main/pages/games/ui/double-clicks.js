const DOUBLE_CLICK_MILLIS = 500;
/** A pointer that has moved this many pixels is on its way to another button. */
const SLACK = 12;

/**
 * Makes a double click count once. Its second half would repeat the action, or press whatever the first half moved under
 * the pointer. A button with `data-repeatable` is exempt.
 * @param {HTMLElement} root
 */
export function ignoreDoubleClicks(root) {
  /** @type {{button: Element, x: number, y: number, timer: ReturnType<typeof setTimeout>} | undefined} */
  let last;
  const release = () => {
    clearTimeout(last?.timer);
    last = undefined;
    root.classList.remove("just-clicked");
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const button = /** @type {Element} */ (event.target).closest("button:not([data-repeatable])");
    if (!button) return;
    // The style sheet keeps the pointer off every button, so this one came from the keyboard.
    if (button === last?.button) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    release();
    last = { button, x: event.clientX, y: event.clientY, timer: setTimeout(release, DOUBLE_CLICK_MILLIS) };
    root.classList.add("just-clicked");
  };
  root.addEventListener("click", onClick, { capture: true });
  for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
    root.addEventListener(type, ({ clientX, clientY }) => {
      if (last && Math.hypot(clientX - last.x, clientY - last.y) > SLACK) release();
    });
  }
}
