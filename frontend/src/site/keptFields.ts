/** A field with `data-kept="NAME"` keeps what is typed in it until its form has been sent. */
import { dropUnsent, keepUnsent, readUnsent } from "../ui/browser/unsent";

export function bindKeptFields(): void {
  addEventListener("input", ({ target }) => {
    const { dataset, value } = target as HTMLInputElement;
    if (dataset?.kept) keepUnsent(dataset.kept, { value });
  });
  restoreKeptFields(document);
}

export function restoreKeptFields(part: ParentNode): void {
  for (const [name, field] of keptFieldsIn(part)) {
    const { value } = readUnsent(name);
    if (typeof value !== "string" || !value) continue;
    field.value = value;
    field.closest("details")?.setAttribute("open", "");
  }
}

/** But not what has been typed since the form was sent. */
export function clearKeptFields(form: HTMLFormElement, sent: Record<string, unknown>): void {
  for (const [name, field] of keptFieldsIn(form)) {
    if (field.value !== sent[field.name]) continue;
    dropUnsent(name);
    field.value = "";
  }
}

function keptFieldsIn(part: ParentNode): [string, HTMLInputElement][] {
  const fields = part.querySelectorAll<HTMLInputElement>("[data-kept]");
  return Array.from(fields, (field) => [field.dataset.kept ?? "", field]);
}
