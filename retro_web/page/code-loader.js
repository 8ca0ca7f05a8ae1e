// The code editor is large, and no game needs it, so it is fetched when it is first shown.
import { say } from "./notices.js";
import { text } from "./texts.js";

/** @typedef {import("./code.js").CodeEditor} CodeEditor */

/** @type {CodeEditor | null} */
let editor = null;
/** @type {Promise<CodeEditor> | null} */
let coming = null;

/** At once, if it is there. @param {(editor: CodeEditor) => void} use */
export function withCodeEditor(use) {
  if (editor) return use(editor);
  coming ??= import("./code.js").then((module) => (editor = new module.CodeEditor()));
  coming.then(use, () => say(text("undownloaded"), { retry: () => location.reload() }));
}
