// Where a pupil writes Python. Each listing is kept at every keystroke, and never replaces another.
import { mode } from "./address.js";
import { withCodeEditor } from "./code-loader.js";
import { byId, make } from "./dom.js";
import facts from "./facts.js";
import { download } from "./files.js";
import { files } from "./store.js";
import { text } from "./texts.js";

const FOLDER = "listings/";
const FIRST = `from retro_engine.listing import Apple2, run

def main(apple):
    apple.init_turtle()
    apple.pen_color("WHITE")
    for side in range(5):
        apple.move(80)
        apple.turn(144)

run(Apple2, main)
`;

const name = byId("listing-name", HTMLInputElement), chooser = byId("listings", HTMLSelectElement);

export class Editor {
  /** @param {(name: string, text: string | null) => void} keep @param {() => void} run
   * @param {(path: string) => void} onChoice when another listing is in hand, or it has a new name */
  constructor(keep, run, onChoice) {
    this.keep = keep;
    this.onChoice = onChoice;
    /** The kept file behind the text, and what it held when we last looked. */
    this.own = { name: "", text: "" };
    this.run = run;
    this.source = "";
    name.onchange = () => this.rename();
    chooser.onchange = () => this.choose(chooser.value);
    byId("run").onclick = run;
    for (const button of document.querySelectorAll("[data-edit]")) {
      const command = button.getAttribute("data-edit") ?? "";
      button.addEventListener("click", () => withCodeEditor((code) => code.obey(command)));
    }
    byId("download").onclick = () => download(name.value, this.source);
  }

  /** Put the source in the code editor, once that has come. */
  show() {
    withCodeEditor((code) => {
      if (mode() !== "python") return;
      const onChange = (/** @type {string} */ changed) => {
        this.source = changed;
        this.save();
      };
      code.open(this.source, facts.python, { onChange, onRun: this.run });
    });
  }

  get listing() {
    return { name: name.value, source: this.source };
  }

  /** The latest first. */
  mine() {
    const kept = [...files.values()].filter(([path]) => path.startsWith(FOLDER));
    return kept.sort((a, b) => b[2] - a[2]).map(([path]) => path);
  }

  /** Whether that is an example, one of the kept listings, or a new one. @param {string} path */
  has(path) {
    const isExample = path.startsWith("examples/") && Object.hasOwn(facts.examples, path.slice("examples/".length));
    return isExample || files.has(path) || path === "";
  }

  /** The latest that was made from an example. @param {string} example */
  changedCopyOf(example) {
    const stem = FOLDER + example.replace(/\.py$/, "");
    return this.mine().find((path) => path.startsWith(stem) && /^(-\d+)?\.py$/.test(path.slice(stem.length)));
  }

  /** Show what was last written. */
  openLatest() {
    this.choose(files.has(this.own.name) ? this.own.name : (this.mine()[0] ?? ""));
  }

  /** @param {string} path */
  choose(path) {
    const base = path.split("/").at(-1) || "listing.py", kept = files.get(path)?.[1];
    this.source = kept ?? (path ? facts.examples[base] : FIRST);
    name.value = base;
    this.own = { name: kept === undefined ? "" : path, text: this.source };
    this.list(path);
    this.show();
  }

  /** Returns its path. @param {string} fileName @param {string} content */
  add(fileName, content) {
    [name.value, this.source] = [fileName, content];
    this.own.name = "";
    this.save();
    return this.own.name;
  }

  rename() {
    if (this.holds()) this.keep(this.own.name, null);
    this.save();
  }

  /** A listing that is new, or that another tab has changed, takes a name that is free. */
  save() {
    const isNew = !this.holds();
    if (isNew) {
      const stem = name.value.replace(/\.py$/i, "").replace(/[^\p{L}\p{N} _-]/gu, "_") || "listing";
      name.value = `${stem}.py`;
      for (let n = 2; files.has(FOLDER + name.value); n++) name.value = `${stem}-${n}.py`;
      this.own.name = FOLDER + name.value;
    }
    this.own.text = this.source;
    this.keep(this.own.name, this.source);
    if (isNew) this.list();
  }

  /** Whether the kept file is still as we left it. */
  holds() {
    return files.get(this.own.name)?.[1] === this.own.text;
  }

  list(chosen = this.own.name) {
    const option = (/** @type {string} */ path) => make("option", { value: path }, path.split("/")[1]);
    const examples = Object.keys(facts.examples).map((example) => `examples/${example}`);
    chooser.replaceChildren(
      make("option", { value: "" }, text("fresh")),
      make("optgroup", { label: text("mine") }, ...this.mine().map(option)),
      make("optgroup", { label: text("examples") }, ...examples.map(option)),
    );
    chooser.value = chosen;
    this.onChoice(chosen);
  }
}
