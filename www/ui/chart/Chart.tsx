/** A canvas that the core draws on, with its tooltip, its zoom buttons and its numbers as a table. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Drawn, Figure, Gesture, Region, Target, Window } from "wordglass";
import { CsvButton } from "../../export/CsvButton.tsx";
import type { Cell } from "../../export/csv.ts";
import { savePicture, svgOf } from "../../export/picture.ts";
import { t } from "../../locales/index.ts";
import { IconButton } from "../Icon.tsx";
import { ChartTable, plainTable, type TableData } from "./ChartTable.tsx";
import { Driver } from "./driver.ts";
import { type Place, ZOOM_IN, ZOOM_OUT } from "./gestures.ts";
import { type Height, useLook } from "./use-look.ts";

interface Props {
  /** The accessible name. */
  name: string;
  /** It is drawn again whenever this is a new object. */
  figure: Figure;
  height?: Height;
  caption?: ComponentChildren;
  table: () => TableData;
  /** All of the numbers, for its file, where `table` has only those in sight. */
  wholeTable?: () => Promise<Cell[][] | undefined>;
  /** For a saved picture: all of a chart that does not fit the page, and the room that it needs, in ems. */
  wholeFigure?: () => Promise<{ figure: Figure; width: number; height: number } | undefined>;
  /** The name of each cluster, for a saved picture. */
  legend?: string[];
  tooltip?: (target: Target) => ComponentChildren;
  /** May return a gesture to make in answer. */
  onPick?: (target: Target, place: Place) => Gesture | undefined;
  /** Lets centroids or a cut be dragged. The place is in the chart's own terms: a map's x and y, or a tree's k. */
  onDrag?: (target: Target, to: Place) => void;
  /** Told which part of a heatmap is in sight. */
  onWindow?: (window: Window) => void;
  /** Made once, whenever this is a new object. */
  gesture?: Gesture;
}

export function Chart(props: Props): JSX.Element {
  const { name, figure, height = "window", caption, table, tooltip, gesture } = props;
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const look = useLook(frame, height);
  const [drawn, setDrawn] = useState<Drawn>();
  const [hovered, setHovered] = useState<Region>();
  const latest = useRef(props);
  latest.current = props;
  const [driver, setDriver] = useState<Driver>();

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const made = new Driver(canvas.current, {
      drawn(result) {
        setDrawn(result);
        if (result.window) latest.current.onWindow?.(result.window);
      },
      hovered: setHovered,
      dragged: () => latest.current.onDrag,
      picked: (target, place) => latest.current.onPick?.(target, place),
    });
    setDriver(made);
    return () => made.stop();
  }, []);

  useLayoutEffect(() => {
    if (look) driver?.show(figure, look);
  }, [driver, figure, look]);

  const ready = drawn !== undefined;
  useLayoutEffect(() => {
    if (gesture && ready) driver?.steer(gesture, { atOnce: true });
  }, [driver, gesture, ready]);

  const words = useRef<HTMLParagraphElement>(null);
  const save = async (format: "PNG" | "SVG"): Promise<void> => {
    // A button in a caption is no part of its words.
    const caption = [...(words.current?.childNodes ?? [])]
      .map((node) => (node instanceof HTMLElement && node.matches(".link") ? "" : node.textContent))
      .join("");
    const [heading, whole] = [{ title: name, caption, legend: props.legend ?? [] }, await props.wholeFigure?.()];
    const svg =
      whole && look
        ? svgOf(
            whole.figure,
            { ...look, width: Math.max(look.width, whole.width * look.fontSize), height: whole.height * look.fontSize },
            heading,
          )
        : driver?.svg(heading);
    if (svg) await savePicture(name, svg, format);
  };

  const tip = hovered && tooltip?.(hovered.target);
  return (
    <figure class="chart">
      <div class="chart-frame" ref={frame}>
        <canvas
          ref={canvas}
          role="img"
          aria-label={name}
          tabIndex={drawn?.canSteer || tooltip ? 0 : undefined}
          aria-description={tooltip && t.chart.keys}
          class={[
            drawn?.canSteer && "steerable",
            (drawn?.pansVertically || props.onDrag) && "holds-touch",
            hovered && props.onPick && "pointing",
          ]
            .filter(Boolean)
            .join(" ")}
          style={{ width: `${look?.width ?? 0}px`, height: `${drawn?.height ?? 0}px` }}
        />
        <div aria-live="polite">
          {hovered && tip && look && (
            <Tooltip region={hovered} width={look.width}>
              {tip}
            </Tooltip>
          )}
        </div>
      </div>
      <figcaption>
        {caption && <p ref={words}>{caption}</p>}
        <span class="chart-tools">
          {(["PNG", "SVG"] as const).map((format) => (
            <button
              key={format}
              type="button"
              class="link export"
              aria-label={t.exports.saveAs(name, format)}
              onClick={() => save(format)}
            >
              {format}
            </button>
          ))}
          <CsvButton name={name} rows={props.wholeTable ?? (() => plainTable(table()))} />
          {drawn?.canSteer && (
            <span class="zoom" title={t.chart.steering}>
              <IconButton icon="minus" label={t.chart.zoomOut} onClick={() => driver?.steer(ZOOM_OUT)} />
              <IconButton icon="plus" label={t.chart.zoomIn} onClick={() => driver?.steer(ZOOM_IN)} />
              <IconButton icon="fit" label={t.chart.fit} onClick={() => driver?.steer({ kind: "fit" })} />
            </span>
          )}
        </span>
        <ChartTable name={name} data={table} />
      </figcaption>
    </figure>
  );
}

/** An outline around what is pointed at, and words beside it, on the side that has more room. */
function Tooltip({
  region,
  width,
  children,
}: {
  region: Region;
  width: number;
  children: ComponentChildren;
}): JSX.Element {
  const { x, y, ...size } = region.rect;
  const box = { left: `${x}px`, top: `${y}px`, width: `${size.width}px`, height: `${size.height}px` };
  const side = x > width / 2 ? { right: `${width - x}px` } : { left: `${x + size.width}px` };
  return (
    <>
      <div class={`hover-mark ${region.target.kind}`} style={box} />
      <div class="tooltip floating" role="tooltip" style={{ top: `${y}px`, ...side }}>
        {children}
      </div>
    </>
  );
}
