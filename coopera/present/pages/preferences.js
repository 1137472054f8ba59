
document.title = `${content.title} - COOPERA preferences`;
fill(document.querySelector("main"),
  h("h1", null, content.title), h("p", null, content.about),
  content.tables.map((one) => h("section.card", null, h("h2", null, one.title), figureTable(one))), plotCards());
