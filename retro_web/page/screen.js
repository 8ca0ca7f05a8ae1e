// The machine's picture, scaled by whole numbers of the display's dots if it can be, and the marks over it.
import * as closeUp from "./close-up.js";
import { byId, makeShape } from "./dom.js";

const FIRST_PIXEL = 48;
const WORTH_BLENDING = 0.8; // of the largest scale that fits
const LEAST_BORDER = 4; // CSS pixels

const stage = byId("stage"), screen = byId("screen");
const canvas = byId("picture", HTMLCanvasElement), marks = byId("marks", SVGSVGElement);
const native = document.createElement("canvas");

/** @type {{picture: Picture, look: Look} | null} */
let shown = null;
/** @type {Parts | null} */
let parts = null;

/** @param {HTMLCanvasElement} of */
const context = (of) => /** @type {CanvasRenderingContext2D} */ (of.getContext("2d"));

/** @param {Picture} picture @param {Look} look */
export function paintPicture(picture, look) {
  shown = { picture, look };
  const image = new ImageData(picture.width, picture.height);
  const palette = new Uint32Array(Uint8Array.from(picture.palette.flatMap((c) => [...c, 255])).buffer);
  const dots = new Uint32Array(image.data.buffer);
  for (let i = 0; i < dots.length; i++) dots[i] = palette[picture.pixels.charCodeAt(i) - FIRST_PIXEL];
  if (native.width !== image.width || native.height !== image.height) {
    [native.width, native.height] = [image.width, image.height];
    marks.setAttribute("viewBox", `0 0 ${image.width} ${image.height}`);
  }
  context(native).putImageData(image, 0, 0);
  byId("poster").hidden = true;
  canvas.hidden = false;
  fit();
}

/** The parts that a phone shows in place of the whole picture. @param {Parts | null} wanted */
export function frame(wanted) {
  parts = wanted;
  fit();
}

/** The picture's size in the display's dots, and how many of them a row of the machine takes.
 * @param {Picture} picture @param {Look} look */
function size({ width, height }, look) {
  const halved = width > 320; // mode 2's pixels are half as wide
  const across = halved ? width / 2 : width, down = look.four_by_three ? 0.75 * across : height;
  const isNarrow = stage.clientWidth < 2 * across; // as on a phone, where no dot can be spared
  const room = (/** @type {number} */ css) => (css - (isNarrow ? 0 : 2 * LEAST_BORDER)) * devicePixelRatio;
  const most = Math.min(room(stage.clientWidth) / across, room(stage.clientHeight) / down);
  let scale = Math.floor(most);
  if (halved && scale > 2) scale -= scale % 2;
  const isCramped = isNarrow || !byId("editor").hidden || !byId("guide").hidden;
  const mayBlend = isCramped || (!byId("panel").hidden && scale >= 2);
  scale = mayBlend && scale < (isNarrow ? 1 : WORTH_BLENDING) * most ? most : Math.max(1, scale);
  return [Math.floor(across * scale), Math.round(down * scale), Math.ceil((down * scale) / height)];
}

/** The same, in a close-up. @param {Picture} picture @param {{across: number, down: number}} pixel */
function enlargedSize({ width, height }, { across, down }) {
  const dots = (/** @type {number} */ css) => Math.ceil(css * devicePixelRatio);
  return [dots(width * across), dots(height * down), dots(down)];
}

function fit() {
  if (!shown || !stage.clientWidth) return;
  const { picture, look } = shown, pixel = closeUp.choose(parts, picture);
  if (parts && pixel) {
    closeUp.place(parts, pixel);
    closeUp.paintOthers(parts, native);
  }
  const [width, height, lines] = pixel ? enlargedSize(picture, pixel) : size(picture, look);
  if (!(width && height)) return;
  const whole = Math.ceil(width / picture.width) * picture.width; // the browser blends it down, if need be
  if (canvas.width !== whole || canvas.height !== lines * picture.height) {
    [canvas.width, canvas.height] = [whole, lines * picture.height];
  }
  const css = (/** @type {number} */ dots) => `${dots / devicePixelRatio}px`;
  const spare = Math.min(
    stage.clientWidth * devicePixelRatio - width, stage.clientHeight * devicePixelRatio - height);
  const border = Math.max(0, Math.min(10 * lines, Math.floor(spare / 2)));
  const shade = look.scanlines && lines > 1 ? 0.82 : 1;
  Object.assign(screen.style, { width: css(width), height: css(height) });
  screen.style.setProperty("--border", css(border));
  screen.style.setProperty("--border-colour", `rgb(${picture.border.map((gun) => gun * shade)})`);
  canvas.style.imageRendering = height === canvas.height && width === whole ? "pixelated" : "auto";
  const pen = context(canvas);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(native, 0, 0, canvas.width, canvas.height);
  if (shade < 1) {
    const dark = Math.max(1, Math.floor(lines / 3));
    pen.fillStyle = "rgb(0 0 0 / 53%)";
    for (let y = lines - dark; y < canvas.height; y += lines) pen.fillRect(0, y, whole, dark);
  }
}

/** @param {Mark[]} all */
export function paintMarks(all) {
  marks.replaceChildren(...all.map(({ shape, role, at: [x, y, a, b], text }) => {
    const path = makeShape(text ? "text" : "path", {});
    if (text) {
      path.textContent = text;
      path.setAttribute("transform", `translate(${x + a / 2} ${y + b / 2})`);
    }
    const out = shape === "outline" ? 0.5 : 0;
    const box = `M${x - out} ${y - out}h${a + 2 * out}v${b + 2 * out}h${-a - 2 * out}z`;
    const dot = `M${x + a / 2} ${y + b / 2}h0`;
    path.setAttribute("class", `${shape} ${role}`);
    path.setAttribute("d", shape === "arrow" ? arrow(x, y, a, b) : shape === "dot" ? dot : box);
    return path;
  }));
}

/** @param {number} x @param {number} y @param {number} endX @param {number} endY */
function arrow(x, y, endX, endY) {
  const length = Math.hypot(endX - x, endY - y) / 3;
  const u = (endX - x) / length, v = (endY - y) / length;
  const head = `m${-1.5 * u - v} ${-1.5 * v + u}L${endX - u} ${endY - v}l${-1.5 * u + v} ${-1.5 * v - u}`;
  return `M${x + 2 * u} ${y + 2 * v}L${endX - u} ${endY - v}${head}`;
}

/** The machine's pixel under the pointer. @param {MouseEvent} event */
export function dotAt(event) {
  const box = screen.getBoundingClientRect();
  return [
    Math.floor(((event.clientX - box.left) * native.width) / box.width),
    Math.floor(((event.clientY - box.top) * native.height) / box.height),
  ];
}

/** Moving to another display changes the dots' size, and nothing else. */
function followDisplay() {
  fit();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followDisplay, { once: true });
}

// A frame later, since fitting a close-up changes the stage's own height.
new ResizeObserver(() => requestAnimationFrame(fit)).observe(stage);
closeUp.listen(fit);
followDisplay();
