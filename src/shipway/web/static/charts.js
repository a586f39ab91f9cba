const COLOURS = ["#0b6480", "#d9772b", "#4c9a5f", "#8a63b8", "#c2455d", "#7d8790"];
const CONFIG = { displayModeBar: false, responsive: true };
const FONT = { family: getComputedStyle(document.body).fontFamily, size: 12, color: "#586872" };
const AXIS = { gridcolor: "#eef2f3", zerolinecolor: "#c3cdd2", automargin: true };

// Plotly reads some tags in its labels.
const plain = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export function series(figure, { lines, unit }) {
  const traces = lines.map(({ label, x, y }) => ({ x, y, name: plain(label), mode: x.length > 30 ? "lines" : "lines+markers" }));
  return Plotly.newPlot(figure, traces, {
    font: FONT,
    colorway: COLOURS,
    margin: { t: 16, r: 16, b: 36, l: 56 },
    showlegend: true,
    legend: { orientation: "h", y: 1, yanchor: "bottom" },
    xaxis: { ...AXIS, tickangle: 0, nticks: Math.floor(figure.clientWidth / 110) },
    yaxis: { ...AXIS, title: { text: plain(unit) } },
  }, CONFIG);
}

export function movers(figure, rows) {
  const changes = rows.map((row) => Number(row.change));
  const places = rows.map((_, place) => place);
  const bars = {
    type: "bar",
    orientation: "h",
    x: changes,
    y: places,
    text: changes.map((change) => change.toLocaleString("en", { signDisplay: "always", maximumSignificantDigits: 6 })),
    textangle: 0,
    hovertext: rows.map((row) => plain(`${row.label}: ${row.before} → ${row.after}`)),
    hoverinfo: "text",
    cliponaxis: false,
    marker: { color: changes.map((change) => COLOURS[change < 0 ? 1 : 0]) },
  };
  const ticktext = rows.map((row) => plain(row.label.length > 26 ? `${row.label.slice(0, 16)}…${row.label.slice(-9)}` : row.label));
  return Plotly.newPlot(figure, [bars], {
    font: FONT,
    margin: { t: 0, r: 8, b: 8, l: 8 },
    xaxis: { ...AXIS, fixedrange: true, showticklabels: false, showgrid: false },
    yaxis: { tickvals: places, ticktext, ticklabelstandoff: 6, autorange: "reversed", automargin: true, fixedrange: true },
  }, CONFIG);
}
