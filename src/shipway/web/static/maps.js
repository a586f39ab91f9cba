// Maps are MapLibre's, which Plotly bundles. There is no base map, so nothing is fetched from elsewhere.
const RAMP = ["#e3c53b", "#4fb477", "#1f8a99", "#33548f", "#43145f"];
const GAP = "#a9b2b8";
const PICKED = "#e2492f";
const NOTHING = { type: "FeatureCollection", features: [] };
const HAS_VALUE = ["==", ["typeof", ["get", "value"]], "number"];

const figureOf = (value) => value.toLocaleString("en", { maximumSignificantDigits: 4 });

async function fetched(address) {
  const answer = await fetch(address);
  const body = await answer.json();
  if (!answer.ok) throw new Error(body.error);
  return body;
}

function colouring(figure, range) {
  const legend = figure.parentElement.querySelector(".legend");
  legend.hidden = !range;
  if (!range) return RAMP[2];
  const [low, high] = range;
  legend.querySelector(".low").textContent = figureOf(low);
  legend.querySelector(".high").textContent = figureOf(high);
  legend.querySelector(".ramp").style.background = `linear-gradient(to right, ${RAMP})`;
  const stops = RAMP.flatMap((colour, step) => [low + ((high - low || 1) * step) / (RAMP.length - 1), colour]);
  return ["case", HAS_VALUE, ["interpolate", ["linear"], ["get", "value"], ...stops], GAP];
}

function shapeLayers(source, colour) {
  const of = (type) => ["==", ["geometry-type"], type];
  const dot = { "circle-color": colour, "circle-radius": 4.5, "circle-stroke-color": "#fff", "circle-stroke-width": 1 };
  return [
    { id: `${source}-areas`, source, type: "fill", filter: of("Polygon"), paint: { "fill-color": colour, "fill-opacity": 0.6 } },
    { id: `${source}-lines`, source, type: "line", filter: ["!", of("Point")], paint: { "line-color": colour, "line-width": 1.5 } },
    { id: `${source}-points`, source, type: "circle", filter: of("Point"), paint: dot },
  ];
}

async function open(figure, bbox, sources, layers) {
  const ground = { id: "ground", type: "background", paint: { "background-color": "#fff" } };
  const style = { version: 8, sources: {}, layers: [ground] };
  const layout = { map: { style }, margin: { t: 0, r: 0, b: 0, l: 0 }, hovermode: false };
  await Plotly.newPlot(figure, [{ type: "scattermap", lon: [], lat: [] }], layout, { displayModeBar: false, responsive: true });
  // Plotly has no public way to ask what is under the pointer in a vector tile.
  const map = figure._fullLayout.map._subplot.map;
  const [west, south, east, north] = bbox;
  map.fitBounds([west, Math.max(south, -85), east, Math.min(north, 85)], { padding: 24, maxZoom: 17, animate: false });
  Object.entries(sources).forEach(([name, source]) => map.addSource(name, source));
  layers.forEach((layer) => map.addLayer(layer));
  await map.once("idle");
  return map;
}

const under = (map, { x, y }, layers) => map.queryRenderedFeatures([[x - 5, y - 5], [x + 5, y + 5]], { layers })[0];

export async function layer(figure, { features }) {
  const { bbox, range, partial, ...data } = await fetched(features);
  const say = (selector, text) => (figure.parentElement.querySelector(selector).textContent = text);
  if (!bbox) {
    figure.hidden = true;
    return say(".pointed", "No row has a place with a known coordinate system.");
  }
  if (partial) say(".extent", `Only the first ${figureOf(data.features.length)} are drawn.`);
  const layers = shapeLayers("own", colouring(figure, range));
  const map = await open(figure, bbox, { own: { type: "geojson", data } }, layers);
  for (const event of ["mousemove", "click"]) {
    map.on(event, ({ point }) => {
      const found = under(map, point, layers.map(({ id }) => id))?.properties;
      if (found) say(".pointed", `${[found.label, found.value].filter((part) => part != null).join(": ")}.`);
    });
  }
}

export async function inspector(figure, { bbox, range, tiles, segment, table }) {
  const roads = { source: "roads", "source-layer": "segments", type: "line" };
  const width = (scale) => ["interpolate", ["linear"], ["zoom"], 10, scale, 17, 3.5 * scale];
  const round = { "line-cap": "round" };
  const sources = {
    roads: { type: "vector", tiles: [location.origin + tiles], bounds: [-180, -85, 180, 85], maxzoom: 17 },
    behind: { type: "geojson", data: NOTHING },
  };
  const map = await open(figure, bbox, sources, [
    { ...roads, id: "picked", filter: false, layout: round, paint: { "line-color": PICKED, "line-width": width(3) } },
    { ...roads, id: "gaps", filter: ["!", HAS_VALUE], paint: { "line-color": GAP, "line-width": width(0.7), "line-dasharray": [1.5, 1] } },
    { ...roads, id: "values", filter: HAS_VALUE, layout: round, paint: { "line-color": colouring(figure, range), "line-width": width(1) } },
    ...shapeLayers("behind", PICKED),
  ]);
  const panel = document.querySelector(".details");
  let picked;
  map.on("mousemove", ({ point }) => (map.getCanvas().style.cursor = under(map, point, ["values", "gaps"]) ? "pointer" : ""));
  map.on("click", async ({ point }) => {
    const id = under(map, point, ["values", "gaps"])?.properties.id;
    if (!id) return;
    picked = id;
    map.setFilter("picked", ["==", ["get", "id"], id]);
    try {
      const found = await fetched(segment.replace("{id}", id));
      if (picked !== id) return;
      map.getSource("behind").setData({ ...NOTHING, features: found.shapes?.features ?? [] });
      panel.replaceChildren(...described(found, table));
    } catch (error) {
      panel.textContent = error.message;
    }
  });
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function record(row, leftOut = []) {
  const spelt = (value) => (typeof value === "object" ? JSON.stringify(value) : String(value));
  const short = (text) => (text.length > 44 ? `${text.slice(0, 44)}…` : text);
  const cell = (text) => Object.assign(element("td", short(text)), { title: text });
  const shown = Object.entries(row).filter(([name, value]) => value !== null && !leftOut.includes(name));
  return element("table", ...shown.map(([name, value]) => element("tr", element("td", name), cell(spelt(value)))));
}

function described({ segment, rows, features }, table) {
  const traced = (row) => Object.assign(element("a", "Trace to its file"), { href: `/trace/${table}/${row.row_id}` });
  return [
    element("h2", "Segment"),
    record(segment),
    element("h3", rows.length ? "Mapped values" : "Nothing is mapped here"),
    ...rows.map((row) => record(row, ["segment_id"])),
    ...(features ? [element("h3", `Features (${features.length})`)] : []),
    ...(features ?? []).flatMap((row) => [record(row, ["row_id", "source_row", "geometry"]), element("p", traced(row))]),
  ];
}
