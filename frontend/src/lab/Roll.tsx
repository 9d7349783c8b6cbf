import { Button } from "../ui/Button";
import type { AnyReel } from "./reel";

interface RollProps {
  reel: AnyReel;
  /** For each kind, the ids of its members, in the order in which to go through them. */
  groups: Record<string, readonly number[]>;
}

/** Buttons that go through each kind in turn, for those who cannot or would not point at one. */
export function Roll({ reel, groups }: RollProps) {
  return (
    <div className="chips">
      {Object.entries(groups).map(([kind, ids]) => {
        const watch = ids[(ids.indexOf(reel.watch ?? 0) + 1) % ids.length] ?? null;
        return (
          <Button key={kind} className="chip" onClick={() => reel.pick(watch)}>
            Next {kind}
          </Button>
        );
      })}
      {reel.watch !== null && (
        <Button className="chip" onClick={() => reel.pick(null)}>
          No one
        </Button>
      )}
    </div>
  );
}
