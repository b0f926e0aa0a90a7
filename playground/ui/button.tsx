import type { ButtonHTMLAttributes, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

type ButtonProps = Pick<
  ButtonHTMLAttributes,
  "lang" | "aria-current" | "aria-pressed" | "aria-label" | "title"
> & {
  label: string;
  icon?: IconName;
  /** A word under the icon, on a screen too narrow for the label. */
  caption?: string;
  /** With `icon`, the label is only a tooltip and a name for screen readers. */
  look?: "icon" | "primary";
  /** Unlike `disabled`, this leaves the keyboard's focus where it is. */
  isOff?: boolean;
  onClick(): void;
};

export function Button({
  label,
  icon,
  caption,
  look,
  isOff,
  onClick,
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button"
      data-look={look}
      data-caption={caption}
      title={label}
      aria-disabled={isOff}
      onClick={isOff ? undefined : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      <span class="button-label">{label}</span>
    </button>
  );
}
