/** Returns whether it worked: plain HTTP has no clipboard, and a browser may refuse it anywhere. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
