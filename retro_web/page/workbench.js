// The editor of a program that runs in the worker. The page does the typing; the worker keeps the text.
import { withCodeEditor } from "./code-loader.js";
import { byId } from "./dom.js";
import { focusMachine } from "./input.js";

/** @typedef {import("./code.js").CodeEditor} CodeEditor */

/** @type {Signal} */
let signal = () => {};
/** What the code editor was last given. @type {{serial: number, state: Editing | null}} */
let shown = { serial: 0, state: null };
let isObeying = false; // the focus is moving because the worker said so, and needs no telling

/** @param {boolean} wanted */
export function showEditor(wanted) {
  shown = { serial: 0, state: null };
  byId("editor").hidden = !wanted;
  byId("mistake").textContent = "";
  document.body.classList.toggle("editing", wanted);
}

/** @param {Signal} send */
export function listen(send) {
  signal = send;
  const tell = (/** @type {boolean} */ focused) => shown.state && !isObeying && signal("Focused", focused);
  byId("code").addEventListener("focusin", () => tell(true));
  byId("code").addEventListener("focusout", () => tell(false));
  const buttons = byId("editor-actions");
  buttons.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays where it is
  buttons.addEventListener("click", (event) => {
    const command = /** @type {Element} */ (event.target).closest("button")?.dataset.command ?? "";
    if (shown.state) withCodeEditor((code) => code.obey(command) && event.stopPropagation());
  });
}

/** @param {Scene} scene @param {Partial<Scene>} changes */
export function paint(scene, changes) {
  if (changes.source === null) showEditor(false);
  if (!scene.source) return;
  if (byId("editor").hidden) showEditor(true);
  byId("mistake").textContent = scene.editor?.mistake ? scene.bar.message : "";
  if (changes.source || changes.editor) withCodeEditor((code) => follow(code, scene));
}

/** @param {CodeEditor} code @param {Scene} scene */
function follow(code, { source, editor: state }) {
  if (!source || !state) return;
  const isAnother = source.serial !== shown.serial, before = isAnother ? null : shown.state;
  shown = { serial: source.serial, state };
  if (isAnother) {
    code.open(source.text, source.language, {
      onChange: (changed) => signal("Edited", changed, shown.serial),
      onStop: state.stops ? (line) => signal("Pressed", `LINE:${line}`) : undefined,
    });
  }
  // Until the worker has heard of the last keystroke, its places are those of an older text.
  if (code.text === source.text) code.mark(state);
  if (state.jumps !== before?.jumps) code.jumpTo(state.selection[1]);
  if (state.running && state.running !== before?.running) code.bringIntoSight(state.running);
  if (state.search !== null && before?.search === null) code.obey("CTRL+F");
  if (state.has_focus !== before?.has_focus || state.jumps !== before?.jumps) moveFocus(code, state);
}

/** A phone's keyboard would cover the screen, so there the editor waits for a touch.
 * @param {CodeEditor} code @param {Editing} state */
function moveFocus(code, { has_focus: wanted, mistake }) {
  const hasIt = document.activeElement === byId("code");
  if (wanted && !hasIt && matchMedia("(pointer: coarse)").matches) {
    if (mistake) byId("editor").scrollIntoView({ block: "nearest" });
    return signal("Focused", false);
  }
  isObeying = true;
  if (wanted && !hasIt) code.focus();
  if (!wanted && hasIt) {
    focusMachine();
    byId("machine").scrollIntoView({ block: "nearest" });
  }
  isObeying = false;
}
