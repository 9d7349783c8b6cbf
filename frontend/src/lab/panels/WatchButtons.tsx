import { Button } from "../../ui/controls/Button";
import type { AnyFrameBuffer } from "../run/frameBuffer";

interface WatchButtonsProps {
  buffer: AnyFrameBuffer;
  /** For each kind, the ids of its members, in the order in which to go through them. */
  groups: Record<string, readonly number[]>;
}

/** Buttons that go through each kind in turn, for those who cannot or would not point at one. */
export function WatchButtons({ buffer, groups }: WatchButtonsProps) {
  return (
    <div className="chips">
      {Object.entries(groups).map(([kind, ids]) => {
        const place = ids.indexOf(buffer.watch ?? 0);
        const watch = ids[(place + 1) % ids.length] ?? null;
        return (
          <Button key={kind} className="chip" onClick={() => buffer.pick(watch)}>
            Next {kind}
          </Button>
        );
      })}
      {buffer.watch !== null && (
        <Button className="chip" onClick={() => buffer.pick(null)}>
          No one
        </Button>
      )}
    </div>
  );
}
