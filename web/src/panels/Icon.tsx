const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  down: "M7 10l5 5 5-5",
  close: "M6 6l12 12M18 6L6 18",
  pause: "M9 6v12M15 6v12",
  play: "M8 5l11 7-11 7z",
  back: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  first: "M18 6l-6 6 6 6M7 6v12",
  last: "M6 6l6 6-6 6M17 6v12",
};

type Name = keyof typeof PATHS;

export function Icon({ name }: { name: Name }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  name: Name;
  label: string;
  onClick: (event: MouseEvent) => void;
  /** It stays focusable, so that a keyboard that reaches the end of something is not thrown off. */
  off?: boolean;
}

export function IconButton({ name, label, onClick, off }: ButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-disabled={off}
      title={label}
      onClick={off ? undefined : onClick}
    >
      <Icon name={name} />
    </button>
  );
}
