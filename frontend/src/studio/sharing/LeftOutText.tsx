import { Isolated } from "../../ui/Isolated";

export function LeftOutText({ reason }: { reason: string | null }) {
  if (!reason) return null;
  return (
    <p role="alert" className="notice small">
      What you typed in the Text tab would be left out. <Isolated text={reason} />
    </p>
  );
}
