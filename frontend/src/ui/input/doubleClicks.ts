/** Keeps one gesture from pressing two controls, when its first press changes what is there. */

const DOUBLE_CLICK_MS = 500;
/** How far the second press may stray, in pixels. */
const MOUSE_REACH = 4;
const FINGER_REACH = 20;
const CONTROLS = "button, [cmdk-item]";
/** A control that stays in place, yet stands for the next item once it has been pressed. */
const ONCE = "[data-once]";
/** All that a press sets off. A dialog's "cancel" comes from a press on its backdrop. */
const PRESS_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "cancel", "click"];

export function guardDoubleClicks(): void {
  let first: { control: Element; click: MouseEvent } | null = null;
  let ignoring = false;

  function isStray(press: PointerEvent): boolean {
    if (!first || press.timeStamp - first.click.timeStamp > DOUBLE_CLICK_MS) return false;
    const { control, click } = first;
    const distance = Math.hypot(press.clientX - click.clientX, press.clientY - click.clientY);
    if (distance > (press.pointerType === "touch" ? FINGER_REACH : MOUSE_REACH)) return false;
    return control.matches(ONCE) || !press.composedPath().includes(control);
  }

  function onPointerDown(press: PointerEvent) {
    ignoring = isStray(press);
  }

  function onClick(click: MouseEvent) {
    const control = click.target instanceof Element && click.target.closest(CONTROLS);
    // A click that a key made has no count.
    first = control && click.detail > 0 ? { control, click } : null;
  }

  /** Typing between two presses makes them two gestures, however quick they are. */
  function onInput() {
    first = null;
  }

  function onKeyDown(event: KeyboardEvent) {
    ignoring = false;
    const held = event.repeat && event.key === "Enter";
    if (held && event.target instanceof Element && event.target.matches(ONCE))
      event.preventDefault();
  }

  function ignore(event: Event) {
    if (!ignoring) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === "click") ignoring = false;
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  for (const type of PRESS_EVENTS) addEventListener(type, ignore, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("input", onInput, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}
