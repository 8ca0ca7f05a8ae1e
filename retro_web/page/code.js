// CodeMirror, with our colours and marks. The build turns these packages' names into paths.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, redo, undo } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { openSearchPanel, search, searchKeymap } from "@codemirror/search";
import { EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";
import { byId } from "./dom.js";
import { text } from "./texts.js";

/**
 * @typedef {object} Listeners
 * @property {(text: string) => void} onChange
 * @property {() => void} [onRun] without it, Ctrl+Enter goes on to the page
 * @property {(line: number) => void} [onStop] a stop is asked for, or is no longer wanted
 */
/** @typedef {Pick<Editing, "stops" | "running" | "mistake">} Marks */

const THE_PAGES_KEYS = ["Mod-Enter", "Mod-d", "Mod-g", "Mod-i", "Ctrl-m", "F3"];
const COMMANDS = new Map([["CTRL+F", openSearchPanel], ["CTRL+Z", undo], ["CTRL+Y", redo]]);
const FRENCH = {
  Find: "Chercher", Replace: "Remplacer par", next: "suivant", previous: "précédent", all: "tous",
  "match case": "même casse", regexp: "motif", "by word": "mot entier", replace: "remplacer",
  "replace all": "tout remplacer", close: "fermer", "Go to line": "Aller à la ligne", go: "aller",
  "current match": "trouvé", "on line": "à la ligne", "replaced match on line $": "remplacé à la ligne $",
  "replaced $ matches": "$ remplacements", "Selection deleted": "Sélection effacée",
};

const THEME = EditorView.theme({
  "&": { height: "100%", fontSize: ".94rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--code)", lineHeight: "1.45", fontVariantLigatures: "none" },
  ".cm-content": { caretColor: "var(--plain)", padding: ".5rem 0" },
  ".cm-gutters": { color: "var(--faint)", background: "var(--panel)", border: "0" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 .5rem", borderRadius: "1rem", cursor: "pointer" },
  ".cm-panels": { background: "var(--case)" },
  ".cm-textfield, .cm-button": { fontSize: ".9rem" },
  ".cm-searchMatch": { background: "#5ae1ff44" },
  ".comment": { color: "#9aa595" },
  ".string": { color: "#a0dc8c" },
  ".number": { color: "var(--hint)" },
  ".keyword": { color: "var(--accent)" },
  ".running": { background: "#55233a" },
  ".mistake": { background: "#822823", textDecoration: "underline wavy #ff9c8a" },
  ".stop": { color: "#000", background: "#f0645a" },
  // Smaller type makes an iPhone zoom in.
  "@media (pointer: coarse)": { "&": { fontSize: "16px" } },
}, { dark: true });

/** @param {Language} language */
function colours({ colours: roles, ignores_case: ignoresCase }) {
  const pattern = new RegExp(roles.map(([, own]) => `(${own})`).join("|"), ignoresCase ? "gi" : "g");
  const marks = roles.map(([role]) => Decoration.mark({ class: role }));
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    const ranges = [...doc.toString().matchAll(pattern)].map((found) => {
      const role = found.slice(1).findIndex((group) => group !== undefined);
      return marks[role].range(found.index, found.index + found[0].length);
    });
    return Decoration.set(ranges);
  });
}

/** Enter keeps the indentation, and Tab moves lines by a step of it. @param {Language} language */
function indenting({ indent, opens_a_block: opens, ignores_case: ignoresCase }) {
  const step = " ".repeat(indent), opensABlock = new RegExp(opens, ignoresCase ? "i" : "");
  /** @param {EditorView} view @param {string} typed */
  const type = (view, typed) => {
    view.dispatch(view.state.replaceSelection(typed), { scrollIntoView: true, userEvent: "input" });
    return true;
  };
  /** @param {EditorView} view */
  const breakLine = (view) => {
    const { from } = view.state.selection.main;
    const line = view.state.sliceDoc(view.state.doc.lineAt(from).from, from);
    return type(view, `\n${line.replace(/\S.*/, "")}${opensABlock.test(line) ? step : ""}`);
  };
  /** @param {EditorView} view */
  const tab = (view) => (view.state.selection.main.empty ? type(view, step) : indentMore(view));
  const keys = [{ key: "Enter", run: breakLine, shift: breakLine }, { key: "Tab", run: tab, shift: indentLess }];
  return [indentUnit.of(step), keymap.of(keys)];
}

/** Python counts characters, and JavaScript counts some of them twice.
 * @param {EditorState} state @param {number} offset */
const placeOf = (state, offset) => [...state.doc.toString()].slice(0, offset).join("").length;

class StopMarker extends GutterMarker {
  elementClass = "stop";
}

/** @type {import("@codemirror/state").StateEffectType<Marks>} */
const marking = StateEffect.define();

/** A field of ranges, which are made from each new `Marks` and follow the text meanwhile.
 * @template {import("@codemirror/state").RangeValue} T
 * @param {(state: EditorState, marks: Marks) => import("@codemirror/state").Range<T>[]} make */
function marksField(make) {
  return StateField.define({
    create: () => /** @type {RangeSet<T>} */ (RangeSet.empty),
    update(ranges, { effects, changes, state }) {
      const marks = effects.find((effect) => effect.is(marking))?.value;
      return marks ? RangeSet.of(make(state, marks), true) : ranges.map(changes);
    },
  });
}

const STOPS = marksField(({ doc }, { stops }) =>
  (stops ?? []).filter((line) => line <= doc.lines).map((line) => new StopMarker().range(doc.line(line).from)));

const IN_THE_TEXT = marksField((state, { running, mistake }) => {
  const ranges = [], [from, to] = (mistake ?? [0, 0]).map((offset) => offset && placeOf(state, offset));
  if (running) ranges.push(Decoration.line({ class: "running" }).range(state.doc.line(running).from));
  if (from < to) ranges.push(Decoration.mark({ class: "mistake" }).range(from, to));
  return ranges;
});

/** A key's handler returns whether it took the key. @param {Listeners} listeners */
function listening({ onChange, onRun, onStop }) {
  /** @param {EditorView} view @param {number} place */
  const stopAt = (view, place) => {
    onStop?.(view.state.doc.lineAt(place).number);
    return Boolean(onStop);
  };
  const run = () => {
    onRun?.();
    return Boolean(onRun);
  };
  return [
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    lineNumbers({
      domEventHandlers: {
        click: (view, line, event) => /** @type {MouseEvent} */ (event).detail < 2 && stopAt(view, line.from),
      },
    }),
    keymap.of([
      { key: "Mod-Enter", run },
      { key: "Mod-k", run: (view) => stopAt(view, view.state.selection.main.head) },
    ]),
  ];
}

export class CodeEditor {
  constructor() {
    // In a shadow tree, CodeMirror adds its styles in a way that the site's policy allows.
    const root = byId("code").attachShadow({ mode: "open" });
    this.view = new EditorView({ parent: root, root });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** @param {string} doc @param {Language} language @param {Listeners} listeners */
  open(doc, language, listeners) {
    const usualKeys = [...searchKeymap, ...historyKeymap, ...defaultKeymap];
    const extensions = [
      listening(listeners),
      indenting(language),
      keymap.of(usualKeys.filter(({ key }) => !THE_PAGES_KEYS.includes(key ?? ""))),
      [history(), search(), colours(language), THEME],
      [STOPS, gutterLineClass.from(STOPS), IN_THE_TEXT, EditorView.decorations.from(IN_THE_TEXT)],
      EditorView.contentAttributes.of(() => ({ id: "source", tabindex: "0", "aria-label": text("source") })),
      EditorState.phrases.of(document.documentElement.lang === "fr" ? FRENCH : {}),
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
  }

  /** Returns whether the command is one of the editor's own. @param {string} command */
  obey(command) {
    COMMANDS.get(command)?.(this.view);
    return COMMANDS.has(command);
  }

  /** @param {Marks} marks */
  mark(marks) {
    this.view.dispatch({ effects: marking.of(marks) });
  }

  /** @param {number} offset */
  jumpTo(offset) {
    const anchor = placeOf(this.view.state, offset);
    this.view.scrollDOM.scrollLeft = 0;
    const y = offset ? "center" : "nearest"; // to centre the first line, a phone would scroll the whole page
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y }) });
  }

  /** Only the text scrolls: on a phone the page must stay on the buttons. @param {number} line */
  bringIntoSight(line) {
    const { doc } = this.view.state, scroller = this.view.scrollDOM;
    const { top, height } = this.view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from);
    const below = top - scroller.scrollTop;
    if (below < height || below > scroller.clientHeight - 3 * height) {
      scroller.scrollTo(0, top - scroller.clientHeight / 3);
    }
  }

  focus() {
    this.view.focus();
  }
}
