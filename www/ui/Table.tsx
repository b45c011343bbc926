import type { ComponentChildren, JSX } from "preact";

interface Props {
  name?: string;
  kind?: string;
  /** The columns' titles. An empty one is the corner above the rows' names. */
  head?: string[];
  /** The rows. */
  children: ComponentChildren;
}

/** Without a `kind` it has the page's usual look: names on the left, and numbers on the right. */
export function Table({ name, kind = "table", head = [], children }: Props): JSX.Element {
  return (
    <table class={kind} aria-label={name}>
      {head.length > 0 && (
        <thead>
          <tr>
            {head.map((title, column) =>
              title ? (
                <th key={column} scope="col">
                  {title}
                </th>
              ) : (
                <td key={column} />
              ),
            )}
          </tr>
        </thead>
      )}
      <tbody>{children}</tbody>
    </table>
  );
}

/** A row: its name, and then its cells. */
export function TableRow({
  name,
  cells,
  kind,
}: {
  name: ComponentChildren;
  cells: ComponentChildren[];
  kind?: string | false;
}): JSX.Element {
  return (
    <tr class={kind || undefined}>
      {name ? <th scope="row">{name}</th> : <td />}
      {cells.map((cell, column) => (
        <td key={column}>{cell}</td>
      ))}
    </tr>
  );
}

/** Holds a table that may be larger than its room, so that the keyboard can scroll it too. */
export function Scroller({
  name,
  kind,
  spot,
  children,
}: Pick<Props, "name" | "kind" | "children"> & { spot?: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard.
    <section class={kind} aria-label={name} tabIndex={0} data-spot={spot}>
      {children}
    </section>
  );
}
