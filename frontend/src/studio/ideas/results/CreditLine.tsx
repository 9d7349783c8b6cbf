import type { Credit } from "../../../api/types";

export function CreditLine({ credit }: { credit: Credit }) {
  return (
    <>
      from{" "}
      <a href={`/f/${credit.id}`} target="_blank" rel="noreferrer">
        <bdi>{credit.name}</bdi>
      </a>{" "}
      by <bdi>{credit.author}</bdi>
    </>
  );
}
