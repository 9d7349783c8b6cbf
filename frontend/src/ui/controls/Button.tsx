import type { ComponentProps } from "react";

export function Button({ className = "button", ...props }: ComponentProps<"button">) {
  return <button type="button" className={className} {...props} />;
}
