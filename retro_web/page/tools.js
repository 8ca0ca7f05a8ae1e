// The list of tools, which drops down over the page.
import { byId } from "./dom.js";

const OPENING_THE_PANEL = ["TAB", "PAGEDOWN"];
const tools = byId("tools"), button = byId("more");

/** @param {boolean} shown */
export function showTools(shown) {
  if (!shown && tools.contains(document.activeElement)) byId("screen").focus({ preventScroll: true });
  tools.hidden = !shown;
  button.setAttribute("aria-expanded", String(shown));
}

export function listenToTools() {
  // Where the buttons stand under the header, they must know how many lines it has taken.
  const header = /** @type {HTMLElement} */ (button.closest("header"));
  new ResizeObserver(() => document.body.style.setProperty("--header", `${header.offsetHeight}px`)).observe(header);
  button.onclick = ({ detail }) => {
    showTools(tools.hidden);
    if (detail) byId("screen").focus({ preventScroll: true });
  };
  document.querySelector("main")?.addEventListener("click", () => showTools(false));
  tools.addEventListener("click", ({ target }) => {
    const command = /** @type {Element} */ (target).closest("button")?.dataset.command;
    if (command && OPENING_THE_PANEL.includes(command)) showTools(false);
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || tools.hidden) return;
    event.stopPropagation(); // the program does not get this one
    showTools(false);
  }, true);
}
