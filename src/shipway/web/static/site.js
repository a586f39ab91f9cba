// Selects submit their form, and each element with data-draw is drawn by the function of that name.
for (const select of document.querySelectorAll("form select")) {
  select.addEventListener("change", () => select.form.submit());
}

for (const graph of document.querySelectorAll(".graph")) {
  graph.scrollLeft = (graph.scrollWidth - graph.clientWidth) / 2;
}

const figures = document.querySelectorAll("[data-draw]");
if (figures.length) {
  await new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src: "/plotly.js", onload })));
  const painters = { ...(await import("./charts.js")), ...(await import("./maps.js")) };
  figures.forEach(async (figure) => {
    try {
      await painters[figure.dataset.draw](figure, JSON.parse(figure.dataset.given));
      figure.dataset.drawn = "";
    } catch (error) {
      figure.textContent = `This cannot be drawn: ${error.message}`;
      throw error;
    }
  });
}
