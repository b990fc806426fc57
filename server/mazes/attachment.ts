/** A Content-Disposition for any file name: in ASCII for old programs, and in full as RFC 8187 encodes it. */
export function attachment(fileName: string): string {
  const ascii = fileName.replace(/[^\w .-]/gu, "_");
  const encoded = encodeURIComponent(fileName).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`;
}
