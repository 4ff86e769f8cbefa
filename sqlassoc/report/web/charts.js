// Feeds the charts of charts.py. They are drawn one after another, and only ever for the latest state.
const ERRORS_ONLY = 1, TIP_GAP = 12, MARGIN_OF_SUPPORT = 1.1;
const views = {};
let drawing = Promise.resolve(), latest = null, scatterShows = null;

// A dialog covers all else, so the tip goes inside an open one.
function tooltip(_, event, __, value) {
  const tip = $("tip");
  tip.hidden = !value;
  if (!value) return;
  ($("one-rule").open ? $("one-rule") : document.body).append(tip);
  tip.replaceChildren(...Object.entries(value).map(([name, text]) => element("div", {}, `${name}: `, element("b", {}, String(text)))));
  tip.style.left = `${Math.max(0, Math.min(event.clientX + TIP_GAP, innerWidth - tip.offsetWidth - TIP_GAP))}px`;
  tip.style.top = `${Math.min(event.clientY + TIP_GAP, innerHeight - tip.offsetHeight)}px`;
}

async function embed(kind, datasets, onClick = () => {}, spec = data.charts[kind]) {
  views[kind]?.finalize();
  const options = { actions: false, renderer: kind === "scatter" ? "canvas" : "svg", logLevel: ERRORS_ONLY, tooltip };
  views[kind] = (await vegaEmbed($(kind), { ...spec, datasets }, options)).view;
  views[kind].addEventListener("click", (_, item) => item?.datum && onClick(item.datum));
}

async function feed(kind, name, rows, onClick) {
  if (views[kind]) await views[kind].data(name, rows).resize().runAsync();
  else await embed(kind, { [name]: rows }, onClick);
}

function point(rule, colour) {
  const plotted = ["support_count", "support", "confidence", "lift", "phi"].map((name) => [name, measure(rule, name)]);
  return { ...Object.fromEntries(plotted), rule: rule.where ? `${rule.where}: ${rule.text}` : rule.text, address: rule.key,
    names: rule.codes.map((code) => names.get(code)), value: measure(rule, colour) };
}

const open = (key) => viewable.has(key) && go(ruleParts(viewable.get(key)));
const codeOf = new Map([...names].map(([code, name]) => [name, code]));

// The axes never follow the filters, so a selected area stays where it was drawn.
function scatterSpec({ colour, area }) {
  const spec = structuredClone(data.charts.scatter);
  const supports = [...rules.map((rule) => measure(rule, "support")), ...data.density.flatMap((cell) => [cell.support_from, cell.support_to])].filter(Boolean);
  const domain = [Math.min(1, ...supports) / MARGIN_OF_SUPPORT, Math.min(1, Math.max(...supports, 0) * MARGIN_OF_SUPPORT || 1)];
  for (const { encoding } of spec.layer) {
    encoding.x.scale = { ...encoding.x.scale, domain };
    encoding.y.scale = { domain: [0, 1] };
  }
  if (data.is_next) spec.layer[0].encoding.x.title = "Support: share of visits";
  spec.layer[1].encoding.color.title = columns.get(colour)?.title;
  if (area) spec.params[0].value = { x: area.slice(0, 2), y: area.slice(2) };
  return spec;
}

async function drawScatter(found, state) {
  const points = found.map((rule) => point(rule, state.colour)).reverse(), shows = `${state.colour} ${state.area ?? ""}`;
  if (shows === scatterShows) return feed("scatter", "rules", points);
  scatterShows = shows;
  await embed("scatter", { density: data.density, rules: points }, (datum) => open(datum.address), scatterSpec(state));
}

async function takeArea() {
  await drawing;
  await views.scatter.runAsync();
  const brush = Object.entries(views.scatter.signal("brush"));
  const ends = (axis) => brush.find(([name]) => name.startsWith(axis))?.[1].map((end) => Number(end.toPrecision(4))).sort((a, b) => a - b) ?? [];
  const area = [...ends("support"), ...ends("confidence")].join();
  scatterShows = `${readState().colour} ${area}`;
  go({ area });
}

function drawPairs(found, state) {
  const segment = data.segments.find(({ name }) => name === state.segment) ?? data.segments[0];
  const here = found.filter((rule) => rule.segment === segment.number);
  const isNarrowed = here.length < rules.filter((rule) => rule.segment === segment.number).length;
  const held = new Set((isNarrowed ? here : []).flatMap(({ codes }) => codes.flatMap((a) => codes.map((b) => ruleKey([a], [b], segment.name)))));
  $("heatmap-segment").textContent = segment.name && `, in ${segment.name}`;
  const cells = data.pairs[segment.number].map((pair) => {
    const address = ruleKey([codeOf.get(pair.a)], [codeOf.get(pair.b)], segment.name);
    return { ...pair, address, is_faded: isNarrowed && !held.has(address) };
  });
  return feed("heatmap", "pairs", cells, (cell) => (viewable.has(cell.address) ? open(cell.address) : pick(cell.a)));
}

function pick(name) {
  if (!codeOf.has(name)) return;
  go(productParts(codeOf.get(name)));
  showProduct();
}

function openHeldOut({ rule: text, segment }) {
  open(data.rules.find((rule) => rule.text === text && rule.where.startsWith(segment))?.key);
}

const pause = () => new Promise((resolve) => setTimeout(resolve));

function drawCharts(beforeArea, found, state) {
  const pairs = () => found.filter((rule) => rule.codes.length === 2).map((rule) => point(rule, state.colour));
  const steps = {
    scatter: () => drawScatter(beforeArea, state),
    network: () => feed("network", "rules", pairs(), (datum) => pick(datum.item)),
    heatmap: () => drawPairs(found, state),
    holdout: () => views.holdout ?? embed("holdout", { holdout: data.holdout }, openHeldOut),
    agreement: () => views.agreement ?? embed("agreement", { agreement: data.agreement }),
  };
  latest = state;
  delete document.body.dataset.drawn;
  drawing = drawing.then(async () => {
    for (const [kind, step] of Object.entries(steps)) {
      await pause();
      if (latest !== state) return;
      if ($(kind)) await step();
    }
    if (latest === state) document.body.dataset.drawn = "";
  }).catch(reportError);
}
