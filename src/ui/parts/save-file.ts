/** The browser reads the link some time after the click. */
const LINK_MILLISECONDS = 60_000;

/** Hands a file to the browser as a download. */
export function saveFile(file: File): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: file.name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_MILLISECONDS);
}
