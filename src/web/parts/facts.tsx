import type { JSX } from "preact";
import type { Line } from "../../reports/explain.ts";

/** Labelled lines: an attack's arithmetic, or the numbers of a creature. */
export function Facts({ lines, inline }: { lines: readonly Line[]; inline?: boolean }): JSX.Element {
  return (
    <dl class={inline ? "facts inline" : "facts"}>
      {lines.map(({ label, text }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
