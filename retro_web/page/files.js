// Files in, by picker or by drop, and out, as downloads.
import { byId, make } from "./dom.js";

const LARGEST_PICTURE = 320 * 200; // a font's specimen

/** @param {(files: File[]) => void} onFiles */
export function listenForFiles(onFiles) {
  const picker = byId("picker", HTMLInputElement);
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    if (picker.files?.length) onFiles([...picker.files]);
    picker.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  });
}

/** @param {Blob} blob @returns {Promise<string>} */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",").at(-1)?.replace("data:", "") ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

/** Four bytes a pixel, or none if the file is no small PNG. @param {File} file */
async function pixelsOf(file) {
  try {
    const head = new DataView(await file.slice(0, 24).arrayBuffer());
    if (head.getUint32(16) * head.getUint32(20) > LARGEST_PICTURE) return new Blob();
    const image = await createImageBitmap(file);
    const canvas = make("canvas", { width: String(image.width), height: String(image.height) });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.drawImage(image, 0, 0);
    return new Blob([pen.getImageData(0, 0, image.width, image.height).data]);
  } catch {
    return new Blob();
  }
}

/** A file as the worker takes it. @param {File} file */
export async function packed(file) {
  return { name: file.name, data: await base64(file), pixels: await base64(await pixelsOf(file)) };
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
