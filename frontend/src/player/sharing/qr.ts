import { encode } from "uqr";

/** In modules. Scanners need this much white all round. */
const MARGIN = 4;

/** Each row's modules, true where dark. Null if the text is too long for any QR code. */
export function qrModules(text: string): boolean[][] | null {
  try {
    return encode(text, { ecc: "L", boostEcc: true, border: MARGIN }).data;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
