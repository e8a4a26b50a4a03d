export function ProgressBar({ label, fraction }: { label: string; fraction?: number }) {
  const percent = fraction === undefined ? undefined : Math.round(100 * fraction);
  return (
    <div
      class={percent === undefined ? "progress unmeasured" : "progress"}
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
    >
      <div style={percent === undefined ? undefined : { width: `${percent}%` }} />
    </div>
  );
}
