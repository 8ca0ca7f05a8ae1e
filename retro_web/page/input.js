// Keys, pointers, the system's keyboard and gamepads, passed on as the front end's signals.
import { mode } from "./address.js";
import { byId } from "./dom.js";
import { dotAt } from "./screen.js";

const BROWSERS_KEYS = ["F5", "F11", "F12", "Tab"];
const OUR_SHORTCUTS = /^[zymogbue]$/i;
// These are taken from the browser only while a button on the page does the same.
const OFFERED_SHORTCUTS = /^(a|d|f|i|j|k|Enter)$/i;
const FROM_THE_EDITOR = /^(Escape|Pause|F\d+)$/, SHORTCUTS_FROM_THE_EDITOR = /^([dogmbeij]|Enter)$/i;
const NAMED = /^(Arrow\w+|Enter|Escape|Backspace|Delete|End|Shift|Control|CapsLock|PageUp|PageDown|Pause|F\d+)$/;
// In the order of the standard mapping.
const PAD_BUTTONS = "A B X Y LB RB - - BACK START - - UP DOWN LEFT RIGHT".split(" ");

const SCROLLING = "#output, .trace, .listing";
const MENDING = '[data-command="LEFT"], [data-command="RIGHT"], [data-command="BACKSPACE"]';
const LONGEST_PASTE = 1 << 20;

const screen = byId("screen"), field = byId("typing", HTMLInputElement);
// A dead key makes its character only in a field. This one is unseen, and stands in for the screen.
const composer = byId("composer", HTMLInputElement);
let wantsText = false;
let byMouse = false; // two quick taps of a finger are two taps
let sent = ""; // what the machine has been given of the field's text

function emptyField() {
  field.value = sent = "";
}

/** @param {Signal} signal */
export function listen(signal) {
  listenToKeys(signal);
  listenToComposer(signal);
  listenToPointer(signal);
  listenToButtons(signal);
  listenToField(signal);
  addEventListener("gamepadconnected", () => pollPads(signal, new Map()), { once: true });
}

/** While text is wanted: the composer, and the field that brings up a touch screen's keyboard.
 * @param {boolean} wanted */
export function offerKeyboard(wanted) {
  if (wanted === wantsText) return;
  const focused = document.activeElement;
  wantsText = wanted;
  composer.hidden = !wanted || matchMedia("(pointer: coarse)").matches;
  field.hidden = !wanted || !navigator.maxTouchPoints;
  screen.tabIndex = composer.hidden ? 0 : -1;
  emptyField(); // the next person must not read what was typed
  if ([screen, composer, field].some((element) => element === focused)) focusMachine();
}

export function focusMachine() {
  (composer.hidden ? screen : composer).focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function isForTheMachine(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.isComposing || event.key === "Dead" || BROWSERS_KEYS.includes(event.key)) return false;
  if (target.id === "code") return isFromTheEditor(event);
  if (target === field) return NAMED.test(event.key) && !(event.key === "Backspace" && field.value);
  if (target !== composer && target.closest("input, select")) return false;
  if (target.closest(SCROLLING) && /^(Arrow\w+|PageUp|PageDown|End)$/.test(event.key)) return false;
  if (target.closest("button, a") && ["Enter", " "].includes(event.key) && !event.ctrlKey) return false;
  if ((event.ctrlKey || event.metaKey) && !event.altKey && event.key !== "Control") {
    const letter = letterOf(event);
    return event.shiftKey ? /^q$/i.test(letter) : OUR_SHORTCUTS.test(letter) || isOffered(letter);
  }
  // Alt with a letter or an arrow is the browser's; with a sign, it is how some layouts type.
  if (event.altKey && !event.ctrlKey) return /^[^a-z\d]$/i.test(event.key);
  return [...event.key].length === 1 || NAMED.test(event.key);
}

/** @param {KeyboardEvent} event */
const letterOf = ({ key, code }) => (/^[ -~]+$/.test(key) ? key : code.replace("Key", ""));

/** @param {string} letter */
function isOffered(letter) {
  const button = `[data-command="CTRL+${letter.toUpperCase()}"]`;
  return OFFERED_SHORTCUTS.test(letter) && Boolean(document.querySelector(button));
}

/** A workbench's commands work from within its editor. @param {KeyboardEvent} event */
function isFromTheEditor(event) {
  if (mode() !== "game" || event.defaultPrevented || event.altKey) return false;
  if (!event.ctrlKey && !event.metaKey) return FROM_THE_EDITOR.test(event.key);
  return event.shiftKey ? /^q$/i.test(letterOf(event)) : SHORTCUTS_FROM_THE_EDITOR.test(letterOf(event));
}

/** @param {Signal} signal */
function listenToKeys(signal) {
  addEventListener("keydown", (event) => {
    if (!isForTheMachine(event)) return;
    const alt = event.altKey || event.getModifierState("AltGraph");
    const control = event.ctrlKey || event.metaKey;
    const isText = [...event.key].length === 1 && (alt || !control);
    const isComposed = isText && event.target === composer && !event.repeat;
    if (!isComposed) event.preventDefault();
    if (event.repeat) return; // the front end repeats, at the machine's pace
    signal("KeyDown", event.key, event.code || event.key, control, event.shiftKey, alt);
    if (!isText || isComposed) return;
    signal("Typed", event.key);
    if (!composer.hidden) focusMachine();
  });
  // On macOS no keyup comes for a key that was pressed with Cmd.
  addEventListener("keyup", ({ key, code }) => signal("KeyUp", key === "Meta" ? "" : code || key));
  addEventListener("blur", () => signal("KeyUp", ""));
  addEventListener("paste", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target !== field && target !== composer && target.closest("input, #code")) return;
    event.preventDefault();
    signal("Pasted", event.clipboardData?.getData("text").slice(0, LONGEST_PASTE + 1) ?? "");
  });
}

/** @param {Signal} signal */
function listenToComposer(signal) {
  const send = () => {
    if (composer.value) signal("Typed", composer.value);
    composer.value = "";
  };
  composer.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || send());
  composer.addEventListener("compositionend", send);
  screen.addEventListener("focus", () => composer.hidden || focusMachine());
  // After a click that neither works a control nor selects any text, keys go to the machine again.
  addEventListener("click", ({ target }) => {
    const isOnAControl = /** @type {Element} */ (target).closest("a, button, input, select, #code, #screen");
    if (!isOnAControl && getSelection()?.isCollapsed) focusMachine();
  });
}

/** @param {Signal} signal @param {MouseEvent} event */
function noteDoubleClick(signal, event) {
  if (byMouse && event.detail > 1) signal("DoubleClick");
}

/** @param {Signal} signal */
function listenToPointer(signal) {
  let dragging = false; // then the click is sent as the button goes down
  addEventListener("pointerdown", ({ pointerType }) => (byMouse = pointerType === "mouse"), true);
  screen.addEventListener("pointermove", (event) => {
    if (screen.dataset.pointing || !byId("panel").hidden) signal("Pointed", ...dotAt(event));
  });
  screen.addEventListener("pointerleave", (event) => {
    if (screen.dataset.pointing && event.pointerType === "mouse") signal("Pointed", ...dotAt(event));
  });
  screen.addEventListener("pointerdown", (event) => {
    dragging = screen.dataset.pointing === "drag" && event.button === 0;
    if (!dragging) return;
    screen.setPointerCapture(event.pointerId);
    if (!byMouse) signal("Click", ...dotAt(event));
  });
  screen.addEventListener("mousedown", (event) => { // unlike pointerdown, it counts the clicks
    if (!dragging || !byMouse) return;
    noteDoubleClick(signal, event);
    signal("Click", ...dotAt(event));
  });
  screen.addEventListener("pointerup", (event) => dragging && signal("Released", ...dotAt(event)));
  screen.addEventListener("click", (event) => {
    if (!dragging) {
      noteDoubleClick(signal, event);
      signal("Click", ...dotAt(event));
    }
    if (!field.hidden && !byMouse) field.focus();
  });
  // During a kiosk's demo, the card and the rest of the page count as the screen.
  addEventListener("click", (event) => {
    const isElsewhere = !(/** @type {Element} */ (event.target).closest("button, #screen"));
    if (isElsewhere && document.body.classList.contains("show")) signal("Click", -1, -1);
  });
}

/** @param {Signal} signal */
function listenToButtons(signal) {
  // The phone's keyboard stays up while a line is mended.
  addEventListener("mousedown", (event) => {
    const mends = /** @type {Element} */ (event.target).closest(MENDING);
    if (!mends || document.activeElement !== field) return;
    event.preventDefault();
    emptyField();
  });
  addEventListener("pointerdown", (down) => {
    const button = /** @type {Element} */ (down.target).closest("[data-command^='PAD:']");
    const name = button?.getAttribute("data-command")?.slice(4), until = new AbortController();
    if (!name) return;
    down.preventDefault();
    signal("Pad", name, true);
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (up) => {
        if (up.pointerId !== down.pointerId) return;
        signal("Pad", name, false);
        until.abort();
      }, { signal: until.signal });
    }
  });
  addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("[data-command]");
    const command = button?.getAttribute("data-command");
    if (!command || (command.startsWith("PAD:") && event.detail)) return;
    if (command === "F11") {
      switchFullScreen(); // a browser grants it only within the click itself
    } else {
      noteDoubleClick(signal, event);
      signal("Pressed", command);
    }
    const focused = document.activeElement;
    const isTyping = focused?.id === "code" || (focused === field && button?.matches(MENDING));
    if (event.detail && !isTyping) screen.focus({ preventScroll: true }); // or Enter would press it again
  });
}

function switchFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.().catch(() => {});
}

/** A phone's keyboard names no keys and rewrites whole words, so the field's changes are sent.
 * @param {Signal} signal */
function listenToField(signal) {
  const press = (/** @type {string} */ key) => {
    signal("KeyDown", key, key);
    signal("KeyUp", key);
  };
  field.addEventListener("input", () => {
    const before = [...sent], now = [...field.value];
    let same = 0;
    while (same < before.length && before[same] === now[same]) same++;
    for (let i = same; i < before.length; i++) press("Backspace");
    if (same < now.length) signal("Typed", now.slice(same).join(""));
    sent = field.value;
  });
  field.addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && emptyField());
  field.addEventListener("blur", emptyField);
}

/** @param {Signal} signal @param {Map<string, number>} last */
function pollPads(signal, last) {
  /** @param {string} name @param {number} value */
  const changed = (name, value) => (last.get(name) ?? 0) !== value && last.set(name, value);
  for (const pad of navigator.getGamepads()) {
    pad?.buttons.forEach(({ pressed }, i) => {
      const name = PAD_BUTTONS[i] ?? "-";
      if (name !== "-" && changed(`${pad.index} ${name}`, Number(pressed))) signal("Pad", name, pressed);
    });
    pad?.axes.slice(0, 2).forEach((value, axis) => {
      const step = Math.round(4 * value) / 4;
      if (changed(`${pad.index} ${axis}`, step)) signal("Stick", axis, step);
    });
  }
  setTimeout(pollPads, 20, signal, last);
}
