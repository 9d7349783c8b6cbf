import { zipSync } from "fflate";

/** itch.io plays the index.html at the top of a zip. */
export async function zipOfPage(page: Blob): Promise<Blob> {
  const zipped = zipSync({ "index.html": new Uint8Array(await page.arrayBuffer()) });
  return new Blob([Uint8Array.from(zipped)], { type: "application/zip" });
}
