import { useCallback } from "react";
import { useAnswer } from "../../ui/hooks/useAnswer";

/** In CSS pixels, so that a camera can tell the modules of a long link apart. */
const SMALLEST_MODULE = 3;
const SMALLEST_SIDE = 192;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function QrCode({ link }: { link: string }) {
  const made = useAnswer(
    useCallback(async () => ({ modules: (await import("./qr")).qrModules(link) }), [link]),
  );
  if (!made) return null;
  if (made instanceof Error)
    return <p role="alert">The QR code could not be made. Reload the page to try again.</p>;
  if (!made.modules) return <p role="alert">This link is too long for a QR code.</p>;
  const side = made.modules.length;
  const dark = made.modules.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <>
      <svg
        className="qr-code"
        role="img"
        aria-label="The link as a QR code"
        viewBox={`0 0 ${side} ${side}`}
        width={side * Math.max(SMALLEST_MODULE, Math.ceil(SMALLEST_SIDE / side))}
        shapeRendering="crispEdges"
      >
        <rect width={side} height={side} fill="white" />
        <path d={dark.join("")} fill="black" />
      </svg>
      {LOOPBACK.test(location.hostname) && (
        <p className="muted">
          This address works only on this computer, so a phone cannot open it.
        </p>
      )}
    </>
  );
}
