// Buttons, and the file input that looks like one.

import type { ComponentChildren, ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

interface Look {
  kind?: "plain" | "primary" | "quiet";
  icon?: IconName;
}

/** With an icon and no children, give it a `label`. */
export function Button({
  kind = "plain",
  icon,
  label,
  children,
  ...rest
}: Look & { label?: string } & Omit<ComponentProps<"button">, "class" | "icon">) {
  return (
    <button
      type="button"
      class={`button ${kind} ${children ? "" : "icon-only"}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface FileButtonProps extends Look {
  label: string;
  onFiles: (files: File[]) => void;
  children?: ComponentChildren;
}

export function FileButton({ kind = "plain", icon, label, onFiles, children }: FileButtonProps) {
  return (
    <span class={`button file-button ${kind}`}>
      <Icon name={icon ?? "upload"} />
      <span aria-hidden="true">{children ?? label}</span>
      <input
        type="file"
        multiple
        aria-label={label}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          input.value = ""; // so that the same file can be chosen again
          if (files.length) onFiles(files);
        }}
      />
    </span>
  );
}
