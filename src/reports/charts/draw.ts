// Draws a chart as one SVG. Its title and legend are inside it, because Plot's own are HTML and would not be saved.
import * as Plot from "@observablehq/plot";
import { oneLine, wrap } from "../../common/text.ts";
import { percent } from "../figures.ts";
import type { Chart, Point } from "./chart.ts";

export interface Surface {
  readonly document: Document;
  readonly width: number;
  readonly theme: "light" | "dark";
}

/** Okabe and Ito's colours, which the colour-blind can tell apart. Dashes let one line show through another. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "currentColor"];
const DASHES = ["none", "7 4", "2 3", "10 3 2 3"];
const INK = { light: "#1c1c1c", dark: "#ececec" };
const PAPER = { light: "#ffffff", dark: "#1b1a18" };

const SVG = "http://www.w3.org/2000/svg";
const EDGE = 16;
const LINE = 18;
/** About how wide a character of the small type is. */
const CHARACTER = 6.9;

/** Several charts stand one above another. */
export function drawCharts(charts: readonly Chart[], surface: Surface): SVGSVGElement {
  const { document, width, theme } = surface;
  const svg = document.createElementNS(SVG, "svg");
  const add = (tag: string, attributes: Record<string, string | number>, text?: string): Element => {
    const element = document.createElementNS(SVG, tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    if (text !== undefined) element.textContent = oneLine(text);
    return svg.appendChild(element);
  };
  add("title", {}, charts.map(({ title, subtitle }) => (subtitle ? `${title}. ${subtitle}.` : `${title}.`)).join(" "));
  add("rect", { class: "paper", width: "100%", height: "100%", fill: PAPER[theme] });
  const room = (width - 2 * EDGE) / CHARACTER;
  let y = 0;
  const write = (lines: readonly string[], style: Record<string, string | number>): void => {
    for (const line of lines) {
      y += LINE;
      add("text", { x: EDGE, y, ...style }, line);
    }
  };
  for (const chart of charts) {
    y += 12;
    write(wrap(chart.title, room * 0.72), { "font-size": 16, "font-weight": 600 });
    y += 2;
    write(chart.subtitle ? wrap(chart.subtitle, room) : [], { opacity: 0.8 });
    y += 4;
    let x = Infinity;
    for (const [index, { name }] of chart.series.length > 1 ? chart.series.entries() : []) {
      const label = shortened(name, room - 6);
      const needs = 44 + label.length * CHARACTER;
      if (x + needs > width) [x, y] = [EDGE, y + LINE];
      const { stroke, strokeDasharray } = penOf(index);
      const line = { "stroke-width": 3, "stroke-dasharray": strokeDasharray };
      const pen = { stroke, ...(chart.shape === "bars" ? { "stroke-width": 10 } : line) };
      add("line", { x1: x, x2: x + 24, y1: y - 4, y2: y - 4, ...pen });
      add("text", { x: x + 29, y }, label);
      x += needs;
    }
    const plot = plotOf(chart, surface);
    add("g", { transform: `translate(0,${y + 6})`, "text-anchor": "middle" }).append(
      ...plot.querySelectorAll(":scope > g"),
    );
    y += Number(plot.getAttribute("height")) + 10;
  }
  // A label on a bare group means nothing to a screen reader, and the title speaks for the whole.
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  const frame = { xmlns: SVG, role: "img", width, height: y, viewBox: `0 0 ${width} ${y}`, color: INK[theme] };
  const type = { fill: "currentColor", "font-family": "system-ui, sans-serif", "font-size": 12 };
  for (const [name, value] of Object.entries({ ...frame, ...type })) svg.setAttribute(name, String(value));
  return svg;
}

export function penOf(index: number): { stroke: string; strokeDasharray: string } {
  return { stroke: COLOURS[index % COLOURS.length]!, strokeDasharray: DASHES[index % DASHES.length]! };
}

function shortened(text: string, most: number): string {
  const line = oneLine(text);
  return line.length > most ? `${[...line].slice(0, most - 1).join("")}…` : line;
}

function plotOf(chart: Chart, { document, width }: Surface): Element {
  const { shape, scale, isShare, series } = chart;
  const points = series.flatMap((each) => each.points);
  const format = (value: number): string =>
    (isShare ? `${Number((value * 100).toPrecision(3))}%` : String(Number(value.toPrecision(4)))).replace("-", "−");
  const highest = Math.max(0, ...points.map(({ y, high }) => high ?? y ?? 0)) || 1;
  const lowest = Math.min(0, ...points.map(({ y }) => y ?? 0));
  const values: Plot.ScaleOptions = {
    label: chart.yLabel,
    labelArrow: "none",
    grid: true,
    tickFormat: format,
    ...(scale === "log"
      ? { type: "log", domain: [1e-4, 1], ticks: [1e-4, 1e-3, 0.01, 0.1, 1], clamp: true }
      : { type: scale ?? "linear", domain: [lowest, highest], nice: true, ticks: width < 500 ? 5 : 8 }),
    ...(scale === "sqrt" && { ticks: [0, 0.001, 0.01, 0.05, 0.1, 0.2, 0.4, 0.6, 1].filter((tick) => tick <= highest) }),
  };
  const frame = { document, width, marginTop: 28, marginRight: EDGE + 8, marginBottom: 44 };
  if (shape === "bars")
    return Plot.plot({
      ...frame,
      ...barsOf(chart, width, values, isShare && lowest >= 0 && highest <= 1 ? percent : format),
    });

  const places = [...new Set(points.map(({ x }) => x))];
  const numbers = places.filter((x) => typeof x === "number");
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
  const every = Math.ceil((places.join("  ").length * CHARACTER) / (width - 100));
  const along: Plot.ScaleOptions =
    numbers.length > 0
      ? { type: "linear", ticks: Math.max(1, Math.min(last - first, width / 55)), tickFormat: "d" }
      : { type: "point", domain: places, ticks: places.filter((_, at) => at % every === 0), tickFormat: oneLine };
  const marks: Plot.Markish[] = series.map((each, index) => {
    const pen = penOf(index);
    if (shape === "columns") {
      const x2 = ({ x }: Point): number => Number(x) + (x === 0 ? 1 : (chart.columnWidth ?? 1)) - 0.5;
      const sides = { x1: ({ x }: Point): number => Number(x) - 0.5, x2, insetLeft: 0.5, insetRight: 0.5 };
      return Plot.rectY(each.points, { ...sides, y: "y", fill: pen.stroke });
    }
    const curve = shape === "steps" ? "step-after" : "linear";
    const dotted = shape === "lines" && each.points.length <= 30;
    return [
      Plot.line(each.points, { x: "x", y: "y", ...pen, strokeWidth: 2, curve }),
      dotted ? Plot.dot(each.points, { x: "x", y: "y", r: 2.5, fill: pen.stroke }) : null,
    ];
  });
  if (scale !== "log") marks.unshift(Plot.ruleY([0], { strokeOpacity: 0.5 }));
  const { marker } = chart;
  if (marker && marker.x <= last) {
    marks.push(
      Plot.ruleX([marker.x], { strokeDasharray: "3 3" }),
      Plot.text([marker], { x: "x", text: "label", frameAnchor: "top", textAnchor: "end", dx: -4, dy: 2 }),
    );
  }
  return Plot.plot({
    ...frame,
    height: Math.max(260, Math.min(380, Math.round(width * 0.5))),
    marginLeft: 58,
    x: { ...along, label: oneLine(chart.xLabel), labelAnchor: "center", labelArrow: "none", labelOffset: 38 },
    y: { ...values, labelOffset: 58 - EDGE },
    marks,
  });
}

function barsOf(
  { series }: Chart,
  width: number,
  values: Plot.ScaleOptions,
  format: (value: number) => string,
): Plot.PlotOptions {
  const names = [...new Set(series.flatMap(({ points }) => points.map(({ x }) => String(x))))];
  const label = (name: string): string => shortened(name, (width * 0.4) / CHARACTER);
  const bars = series.flatMap(({ points }, index) =>
    points.map((point) => ({ ...point, x: String(point.x), index, colour: penOf(index).stroke })),
  );
  const place = { fy: "x", y: "index" };
  const longest = Math.max(...names.map((name) => label(name).length));
  return {
    height: 60 + names.length * (series.length * 18 + 8),
    marginTop: 12,
    marginRight: 64,
    marginLeft: EDGE + 10 + longest * CHARACTER,
    x: { ...values, labelAnchor: "center", labelOffset: 38 },
    y: { type: "band", axis: null },
    fy: { domain: names, label: null, axis: "left", tickFormat: label, padding: series.length > 1 ? 0.2 : 0.1 },
    color: { type: "identity" },
    marks: [
      Plot.barX(bars, { ...place, x: "y", fill: "colour" }),
      Plot.ruleY(bars, { ...place, x1: "low", x2: "high", strokeWidth: 1.5 }),
      Plot.text(bars, {
        ...place,
        x: ({ y, high }: Point) => Math.max(0, high ?? y ?? 0),
        text: ({ y }: Point) => (y === null ? "–" : format(y)),
        textAnchor: "start",
        dx: 5,
      }),
    ],
  };
}
