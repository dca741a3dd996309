"use strict";
// The run's names come from users' files. They reach the page through textContent alone.
const byId = id => document.getElementById(id);
const run = JSON.parse(byId("run").textContent);
const UNIT = 65536;
const TICS_A_SECOND = 35;
const LAST_TIC = run.tics.length - 1;
const COLOURS = {
  wall: "#c9d1de", step: "#4d5768", special: "#63d68b", solid: "#b48ead", item: "#e5c76b", monster: "#ef6f6c",
  path: "#5cc8ff", ahead: "#2f5d78", trick: "#ffb454", faint: "#2b313c", text: "#97a1b1",
};
const LEGEND = {
  path: "path", trick: "trick", special: "door, switch or trigger", item: "item", solid: "solid thing", monster: "monster at the start",
};
const CHART = { left: 72, right: 8, top: 20, bottom: 18 };
const view = { x: 0, y: 0, scale: 1 };
let tic = 0;
let playing = 0;

const xAt = t => run.tics[t][0] / UNIT;
const yAt = t => run.tics[t][1] / UNIT;
const levels = run.visits.map((visit, index) =>
  ({ ...visit, ...run.maps[visit.name], lastTic: (run.visits[index + 1]?.firstTic ?? LAST_TIC + 1) - 1 }));
const levelAt = t => levels.findLast(level => level.firstTic <= t);
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const jumps = new Set(run.jumps);
const speeds = run.tics.map((_, t) => t === 0 || jumps.has(t) ? 0 : Math.sqrt((xAt(t) - xAt(t - 1)) ** 2 + (yAt(t) - yAt(t - 1)) ** 2));
const topSpeed = Math.ceil(speeds.reduce((most, speed) => Math.max(most, speed), 1) / 10) * 10;
const marked = run.tricks.filter(trick => !trick.routine);

function element(tag, text, ...children) {
  const made = document.createElement(tag);
  made.textContent = text;
  made.append(...children);
  return made;
}

function clearedPen(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineJoin = pen.lineCap = "round";
  pen.font = "11px system-ui, sans-serif";
  return pen;
}

function stroke(pen, colour, width, trace) {
  pen.beginPath();
  trace();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function toScreen(x, y) {
  const map = byId("map");
  return [map.clientWidth / 2 + (x - view.x) * view.scale, map.clientHeight / 2 - (y - view.y) * view.scale];
}

function drawMap() {
  const pen = clearedPen(byId("map"));
  const level = levelAt(tic);
  const box = (x, y, radius) => pen.rect(...toScreen(x - radius, y + radius), 2 * radius * view.scale, 2 * radius * view.scale);
  const segment = (x1, y1, x2, y2) => { pen.moveTo(...toScreen(x1, y1)); pen.lineTo(...toScreen(x2, y2)); };
  const path = (first, last) => {
    for (let t = Math.max(first, level.firstTic + 1); t <= Math.min(last, level.lastTic); t++) {
      if (!jumps.has(t)) segment(xAt(t - 1), yAt(t - 1), xAt(t), yAt(t));
    }
  };
  for (const kind of ["step", "special", "wall"]) {
    stroke(pen, COLOURS[kind], kind === "step" ? 1 : 1.5, () => level.lines[kind]?.forEach(line => segment(...line)));
  }
  for (const kind of ["solid", "item", "monster"]) {
    stroke(pen, COLOURS[kind], 1, () => level.things[kind]?.forEach(thing => box(...thing)));
  }
  stroke(pen, COLOURS.ahead, 2, () => path(tic + 1, LAST_TIC));
  stroke(pen, COLOURS.path, 2, () => path(1, tic));
  stroke(pen, COLOURS.trick, 4, () => marked.forEach(trick => path(trick.firstTic, trick.lastTic)));
  if (view.scale > 1) {
    pen.fillStyle = "#fff";
    for (let t = level.firstTic; t <= level.lastTic; t++) {
      const [x, y] = toScreen(xAt(t), yAt(t));
      pen.fillRect(x - 1, y - 1, 2, 2);
    }
  }
  const facing = run.tics[tic][5] / 2 ** 31 * Math.PI;
  const reach = Math.max(1.5 * run.radius, 14 / view.scale);
  stroke(pen, "#fff", 1.5, () => {
    box(xAt(tic), yAt(tic), run.radius);
    segment(xAt(tic), yAt(tic), xAt(tic) + reach * Math.cos(facing), yAt(tic) + reach * Math.sin(facing));
  });
  byId("zoom").textContent = view.scale.toPrecision(3) + " px a unit";
}

function drawChart() {
  const chart = byId("chart");
  const pen = clearedPen(chart);
  const bottom = chart.clientHeight - CHART.bottom;
  const across = t => CHART.left + t / Math.max(1, LAST_TIC) * (chart.clientWidth - CHART.left - CHART.right);
  const up = speed => bottom - speed / topSpeed * (bottom - CHART.top);
  pen.fillStyle = COLOURS.trick + "38";
  for (const trick of marked) {
    const from = across(trick.firstTic - 0.5);
    pen.fillRect(from, CHART.top, Math.max(2, across(Math.min(LAST_TIC, trick.lastTic + 0.5)) - from), bottom - CHART.top);
  }
  pen.fillStyle = COLOURS.text;
  pen.fillText("Map units moved in each tic", CHART.left, 11);
  pen.textAlign = "right";
  for (const speed of [0, topSpeed / 2, topSpeed]) {
    stroke(pen, COLOURS.faint, 1, () => { pen.moveTo(across(0), up(speed)); pen.lineTo(across(Math.max(1, LAST_TIC)), up(speed)); });
    pen.fillText(speed, CHART.left - 8, up(speed) + 4);
  }
  const step = 10 ** Math.floor(Math.log10(Math.max(1, LAST_TIC / 2)));
  for (let t = step; t <= LAST_TIC; t += step) pen.fillText(t, across(t) + 6, bottom + 14);
  stroke(pen, COLOURS.path, 1.5, () => speeds.forEach((speed, t) => pen.lineTo(across(t), up(speed))));
  stroke(pen, "#fff", 1, () => { pen.moveTo(across(tic), CHART.top); pen.lineTo(across(tic), bottom); });
}

// Six decimals, with a tie going to the even one, as the commands print them. toFixed alone would round it up.
function units(raw) {
  const millionths = raw * 1e6 / UNIT;
  const isTie = Math.abs(millionths % 1) === 0.5;
  return ((isTie ? 2 * Math.round(millionths / 2) : millionths) / 1e6).toFixed(6);
}

function showReadout() {
  const [x, y, z, momX, momY, angle, health] = run.tics[tic];
  const rows = {
    Tic: `${tic} of ${LAST_TIC}, ${levelAt(tic).name}`,
    Input: run.inputs[tic],
    X: units(x),
    Y: units(y),
    Z: units(z),
    Momentum: `${units(momX)}, ${units(momY)}`,
    Moved: units(Math.floor(speeds[tic] * UNIT)),
    Angle: `${+((angle >>> 0) / 2 ** 24).toFixed(6)}/256`,
    Health: health,
  };
  byId("readout").replaceChildren(...Object.entries(rows).flatMap(([name, value]) => [element("dt", name), element("dd", value)]));
  trickButtons.forEach((button, index) => {
    button.classList.toggle("now", run.tricks[index].firstTic <= tic && tic <= run.tricks[index].lastTic);
  });
}

function fit(first, last) {
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (let t = first; t <= last; t++) {
    [left, right] = [Math.min(left, xAt(t)), Math.max(right, xAt(t))];
    [bottom, top] = [Math.min(bottom, yAt(t)), Math.max(top, yAt(t))];
  }
  const map = byId("map");
  const margin = 240;
  view.x = (left + right) / 2;
  view.y = (bottom + top) / 2;
  view.scale = Math.min(map.clientWidth / (right - left + margin), map.clientHeight / (top - bottom + margin));
}

const fitLevel = () => fit(levelAt(tic).firstTic, levelAt(tic).lastTic);

function goTo(wanted) {
  const before = levelAt(tic);
  tic = clamp(Math.round(wanted), 0, LAST_TIC);
  if (levelAt(tic) !== before) fitLevel();
  const map = byId("map");
  const [x, y] = toScreen(xAt(tic), yAt(tic));
  if (x < 0 || y < 0 || x > map.clientWidth || y > map.clientHeight) [view.x, view.y] = [xAt(tic), yAt(tic)];
  byId("time").value = tic;
  drawMap();
  drawChart();
  showReadout();
}

/** Zooms around a point, given in pixels from the middle of the map. */
function zoom(factor, right = 0, down = 0) {
  const scale = clamp(view.scale * factor, 0.005, 1e6);
  view.x += right / view.scale - right / scale;
  view.y -= down / view.scale - down / scale;
  view.scale = scale;
  drawMap();
}

function togglePlaying() {
  clearInterval(playing);
  if (!playing && tic === LAST_TIC) goTo(0);
  playing = playing ? 0 : setInterval(() => tic < LAST_TIC ? goTo(tic + 1) : togglePlaying(), 1000 / TICS_A_SECOND);
  byId("play").textContent = playing ? "Pause" : "Play";
}

function pickOnPath(event) {
  let nearest = { tic, pixels: 12 };
  for (let t = levelAt(tic).firstTic; t <= levelAt(tic).lastTic; t++) {
    const [x, y] = toScreen(xAt(t), yAt(t));
    const pixels = Math.hypot(x - event.offsetX, y - event.offsetY);
    if (pixels < nearest.pixels) nearest = { tic: t, pixels };
  }
  if (nearest.tic !== tic) goTo(nearest.tic);
}

function listen() {
  const map = byId("map");
  let dragged = false;
  map.onpointerdown = event => { dragged = false; map.setPointerCapture(event.pointerId); };
  map.onpointermove = event => {
    if (!event.buttons) return;
    dragged = true;
    view.x -= event.movementX / view.scale;
    view.y += event.movementY / view.scale;
    drawMap();
  };
  map.onclick = event => dragged || pickOnPath(event);
  map.onwheel = event => {
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.25 : 0.8, event.offsetX - map.clientWidth / 2, event.offsetY - map.clientHeight / 2);
  };
  const chart = byId("chart");
  chart.onpointerdown = chart.onpointermove = event => {
    if (event.buttons) goTo((event.offsetX - CHART.left) / (chart.clientWidth - CHART.left - CHART.right) * LAST_TIC);
  };
  byId("zoom-in").onclick = () => zoom(2);
  byId("zoom-out").onclick = () => zoom(0.5);
  byId("fit").onclick = () => { fitLevel(); drawMap(); };
  byId("play").onclick = togglePlaying;
  byId("time").oninput = event => goTo(event.target.valueAsNumber);
  onresize = () => goTo(tic);
  onkeydown = event => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const plays = event.key === " " && event.target.tagName !== "BUTTON";
    if (event.altKey || !(step || plays)) return;
    event.preventDefault();
    if (step) goTo(tic + step * (event.shiftKey ? TICS_A_SECOND : 1));
    else togglePlaying();
  };
}

const trickButtons = run.tricks.map(trick => {
  const button = element("button", "", element("b", trick.title), element("small", trick.account));
  button.onclick = () => {
    goTo(trick.firstTic);
    fit(Math.max(trick.firstTic - 1, levelAt(tic).firstTic), Math.min(trick.lastTic, levelAt(tic).lastTic));
    drawMap();
  };
  byId("tricks").append(element("li", "", button));
  return button;
});
if (!run.tricks.length) byId("tricks").append(element("li", "None."));
for (const [kind, name] of Object.entries(LEGEND)) {
  byId("legend").appendChild(element("span", `\u25A0 ${name} `)).style.color = COLOURS[kind];
}
document.title = byId("title").textContent = run.title;
byId("subtitle").textContent = run.subtitle;
byId("loaded").textContent = run.loaded.join("\n");
byId("time").max = LAST_TIC;
listen();
fitLevel();
const linkedTic = location.hash.match(/^#tic=(\d+)$/)?.[1];
goTo(linkedTic ?? (run.startTic >= 0 ? run.startTic : marked[0]?.firstTic ?? LAST_TIC));
