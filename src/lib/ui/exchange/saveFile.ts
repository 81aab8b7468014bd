/** Long enough for a browser that asks where to save before it reads the file. */
const DOWNLOAD_LIFETIME_MS = 60_000;

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}

/**
 * Hands a file over: through the share sheet on a tablet, else as a download. It needs neither
 * storage nor network. Resolves to false when the author closes the share sheet.
 */
export async function saveFile(name: string, text: string, type: string): Promise<boolean> {
  const file = new File([text], name, { type });
  // A PC may have a share sheet too, but one that cannot save to a folder.
  if (matchMedia('(pointer: coarse)').matches && navigator.canShare?.({ files: [file] })) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return false;
      // Android refuses most file types, and Safari a tap that is no longer recent.
    }
  }
  download(file);
  return true;
}
