// During a kiosk's demo a click takes over, so the card shrinks to fit rather than scroll.
import { byId } from "./dom.js";

const panel = byId("panel");
const SMALLEST_PX = 12;

export function fitCard() {
  panel.style.removeProperty("font-size");
  if (!document.body.classList.contains("show")) return;
  let size = parseFloat(getComputedStyle(panel).fontSize);
  while (panel.scrollHeight > panel.clientHeight && size > SMALLEST_PX) {
    size -= 0.5;
    panel.style.fontSize = `${size}px`;
  }
}

addEventListener("resize", fitCard);
panel.addEventListener("load", fitCard, { capture: true }); // a logo has no height until it has loaded
