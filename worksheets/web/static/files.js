// Files on their way in and out.

import { el } from "./dom.js";

const LOGO_PIXELS = 600;
const KEPT_FOR = 60_000; // in milliseconds, so that a slow disk has had the file

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @param {SentFile} file */
function blobOf({ name, data }) {
  const text = atob(data);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Blob([bytes], { type: name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream" });
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function saveBlob(name, blob) {
  const link = el("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}

/** @param {SentFile[]} files */
export function saveFiles(files) {
  for (const file of files) saveBlob(file.name, blobOf(file));
}

/**
 * A browser that cannot show a PDF in the page saves it instead.
 * @param {SentFile} file
 */
export function printFile(file) {
  if (!navigator.pdfViewerEnabled) return saveFiles([file]);
  const earlier = document.querySelector("iframe");
  if (earlier) URL.revokeObjectURL(earlier.src);
  earlier?.remove();
  const frame = el("iframe", { className: "printing", title: file.name, tabIndex: -1, src: URL.createObjectURL(blobOf(file)) });
  frame.addEventListener("load", () => {
    try {
      frame.contentWindow?.print();
    } catch {
      // A local file may not reach into its frame, so the PDF gets a tab, which has a button for printing.
      if (!window.open(frame.src)) saveFiles([file]);
    }
  });
  document.body.append(frame);
}

/**
 * Small and on white, as it will be printed. It throws for a file that is no picture.
 * @param {File} file
 */
export async function logoOf(file) {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LOGO_PIXELS / Math.max(picture.width, picture.height));
  const canvas = el("canvas", { width: Math.ceil(picture.width * scale), height: Math.ceil(picture.height * scale) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png").split(",")[1];
}
