import type { ButtonHTMLAttributes, ReactElement } from "react";

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** A plain button has a border; a quiet one has none until it is hovered. */
  look?: "plain" | "primary" | "quiet";
}

export function Button({ look = "plain", className = "", ...rest }: ButtonProps): ReactElement {
  return <button type="button" className={`button ${look} ${className}`} {...rest} />;
}
