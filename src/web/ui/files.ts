/** How files and links get into the app and out of it: picking, dropping, downloading and copying. */
import { InputError } from "../../core/errors.ts";
import { MAX_FILE_MEGABYTES } from "../../core/limits.ts";
import { notify } from "./notices.tsx";
import { useListener } from "./useListener.ts";

export async function readFileText(file: File, maxMegabytes: number = MAX_FILE_MEGABYTES): Promise<string> {
  // The decoder is loaded only now, to keep the app's first download small.
  const { decodeText } = await import("../../core/text.ts");
  return decodeText(await readFileBytes(file, maxMegabytes));
}

export async function readFileBytes(file: File, maxMegabytes: number): Promise<Uint8Array> {
  if (file.size > maxMegabytes * 2 ** 20)
    throw new InputError("too-large", `${file.name} is too large: the limit is ${maxMegabytes} MB.`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new InputError("unreadable-file", `${file.name} cannot be read as a file.`);
  });
  return new Uint8Array(buffer);
}

export function pickFile(onPick: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && onPick(input.files[0]));
  input.click();
}

/** Takes a file that is dropped anywhere on the page. */
export function useFileDrop(onDrop: (file: File) => void): void {
  useListener("dragover", (event) => event.preventDefault());
  useListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onDrop(file);
  });
}

export function downloadFile(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function copyLink(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    notify("Link copied.");
  } catch {
    // A page served over plain HTTP on a classroom's network has no clipboard.
    const { showLink } = await import("./LinkDialog.tsx");
    showLink(link);
  }
}
