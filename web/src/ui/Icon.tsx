const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  help: "M12 2.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 0 0 0-19M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M12 17v.01",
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
