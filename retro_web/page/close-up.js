// On an upright phone the board takes the whole width, and the screen's other parts stand small below it.
import { byId, make } from "./dom.js";
import { text } from "./texts.js";

const LEAST_SQUARE = 32; // CSS pixels: what a finger can hit
const LARGEST_STRIP = 1.25; // the scale of the other parts
const STRIP_GAPS = 16; // CSS pixels
const TALLEST = 0.62; // the board's share of the page's height, unless its squares need more

const stage = byId("stage"), screen = byId("screen"), strip = byId("parts"), button = byId("zoom");
const upright = matchMedia("(max-aspect-ratio: 1/1)");
let isWanted = true;

/** @param {() => void} onChange */
export function listen(onChange) {
  button.onclick = () => {
    isWanted = !isWanted;
    const label = isWanted ? "wholeScreen" : "closeUp";
    button.dataset.text = label;
    button.textContent = text(label);
    onChange();
  };
}

/** The size of one of the machine's pixels in a close-up, in CSS pixels; null for the whole screen.
 * @param {Parts | null} parts @param {Picture} picture */
export function choose(parts, picture) {
  const narrow = picture.width > 320 ? 0.5 : 1; // mode 2's pixels are half as wide
  const whole = stage.clientWidth / (picture.width * narrow);
  const isOfUse = parts !== null && upright.matches && whole * parts.square < LEAST_SQUARE;
  button.hidden = !isOfUse;
  document.body.classList.toggle("close-up", isOfUse && isWanted);
  if (!(parts && isOfUse && isWanted)) return null;
  const [, , width, height] = parts.board;
  const filling = Math.min(stage.clientWidth / (width * narrow), (TALLEST * window.screen.height) / height);
  const down = Math.max(filling, LEAST_SQUARE / parts.square);
  return { across: down * narrow, down };
}

/** Slide the picture under the stage, which cuts the rest off.
 * @param {Parts} parts @param {{across: number, down: number}} pixel */
export function place({ board: [x, y, width, height] }, { across, down }) {
  screen.style.setProperty("--left", `${stage.clientWidth / 2 - (x + width / 2) * across}px`);
  screen.style.setProperty("--top", `${-y * down}px`);
  stage.style.setProperty("--height", `${Math.round(height * down)}px`);
}

/** @param {Parts} parts @param {HTMLCanvasElement} native the picture, a dot for each pixel */
export function paintOthers({ others }, native) {
  if (strip.children.length !== others.length) strip.replaceChildren(...others.map(() => make("canvas", {})));
  const total = others.slice(0, 2).reduce((sum, [, , width]) => sum + width, 0); // two to a line
  const scale = Math.min(LARGEST_STRIP, (stage.clientWidth - STRIP_GAPS) / total);
  const dots = Math.ceil(scale * devicePixelRatio);
  others.forEach(([x, y, width, height], i) => {
    const canvas = /** @type {HTMLCanvasElement} */ (strip.children[i]);
    [canvas.width, canvas.height] = [width * dots, height * dots];
    canvas.style.width = `${Math.floor(width * scale)}px`;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.imageSmoothingEnabled = false;
    pen.drawImage(native, x, y, width, height, 0, 0, canvas.width, canvas.height);
  });
}
