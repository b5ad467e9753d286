import { Card } from "./cards.tsx";
import { Button } from "./controls.tsx";

export function Unreadable({ cause, onRetry }: { cause: string; onRetry: () => void }) {
  return (
    <Card title="Your games cannot be read just now" text={cause} tone="bad">
      <div class="links">
        <Button kind="link" onClick={onRetry}>
          Try again
        </Button>
      </div>
    </Card>
  );
}
