/** Charts as files. The core writes the SVG, and the browser paints the PNG from that. */
import { type Figure, type Heading, type Look, Plot } from "wordglass";
import { saveFile } from "./save.ts";

/** A PNG has this many pixels to each of the page's, to stay sharp on a slide. */
const SHARPNESS = 2;

export async function savePicture(name: string, svg: string, format: "PNG" | "SVG"): Promise<void> {
  const drawing = new Blob([svg], { type: "image/svg+xml" });
  if (format === "SVG") return saveFile(`${name}.svg`, drawing);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(drawing) });
  await image.decode();
  const canvas = new OffscreenCanvas(SHARPNESS * image.width, SHARPNESS * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  saveFile(`${name}.png`, await canvas.convertToBlob());
}

/** The SVG of a figure that is not on the page. */
export function svgOf(figure: Figure, look: Look, heading: Heading): string {
  const scratch = document.createElement("canvas");
  const plot = new Plot(scratch);
  try {
    plot.show(figure, look);
    return plot.svg(heading, scratch);
  } finally {
    plot.free();
  }
}
