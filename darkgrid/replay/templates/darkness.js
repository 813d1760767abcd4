// Cells are numbered in reading order. Shape and line style tell the marks apart, not only colour.
const { field, walk, ending, alice, route, changes } = replay.data;
const rows = field.length, cols = field[0].length, last = alice.length - 1;
const ALICE = "#b34700", BOB = "#005a9e", WALL = "#2b3038", RECENT = 12;
const centre = (cell) => [(cell % cols) + 0.5, Math.floor(cell / cols) + 0.5];
const named = (cell) => `(${Math.floor(cell / cols)}, ${cell % cols})`;
const counted = (number) => number.toLocaleString("en");

// A round lists the cells that differ from those of two rounds before.
const whereabouts = [];
changes.forEach((cells, round) => {
  const here = round < 2 ? new Uint8Array(rows * cols) : whereabouts[round - 2].slice();
  for (const cell of cells) here[cell] ^= 1;
  whereabouts.push(here);
});

function line(pen, points, colour, width, dashes = []) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round" });
  pen.setLineDash(dashes);
  pen.beginPath();
  const drawn = new Set(); // A step taken again is drawn once, which keeps dots apart.
  for (let at = 1; at < points.length; at++) {
    const [[x0, y0], [x1, y1]] = [points[at - 1], points[at]];
    const middle = (x0 + x1) * 1000 + y0 + y1;
    if (drawn.has(middle)) continue;
    drawn.add(middle);
    pen.moveTo(x0, y0);
    pen.lineTo(x1, y1);
  }
  pen.stroke();
  pen.setLineDash([]);
}

function piece(pen, x, y, letter, fill, ink, edge) {
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge, lineWidth: 0.09 });
  pen.fill();
  pen.stroke();
  pen.save();
  pen.translate(x, y);
  pen.scale(0.01, 0.01); // Browsers round a font to whole units.
  Object.assign(pen, { fillStyle: ink, font: "bold 62px sans-serif", textAlign: "center" });
  pen.fillText(letter, 0, 22);
  pen.restore();
}

const paint = {
  wall(pen, x, y) {
    pen.fillStyle = WALL;
    pen.fillRect(x - 0.5, y - 0.5, 1, 1);
  },
  maybe(pen, x, y) {
    pen.fillStyle = BOB;
    pen.fillRect(x - 0.42, y - 0.42, 0.84, 0.84);
    pen.fillStyle = "#b5d7f2";
    pen.fillRect(x - 0.35, y - 0.35, 0.7, 0.7);
  },
  alice(pen, x, y) {
    pen.beginPath();
    pen.arc(x, y, 0.44, 0, 2 * Math.PI);
    piece(pen, x, y, "A", ALICE, "#fff", "#000");
  },
  bob(pen, x, y) {
    pen.beginPath();
    pen.rect(x - 0.42, y - 0.42, 0.84, 0.84);
    piece(pen, x, y, "B", "#fff", "#000", BOB);
  },
  trail(pen, points) {
    line(pen, points, "#eeb383", 0.14);
    line(pen, points.slice(-RECENT - 1), ALICE, 0.24);
  },
  // Beside the middle of the cells, so that her trail does not hide it.
  route: (pen, points) => line(pen, points.map(([x, y]) => [x + 0.23, y + 0.23]), BOB, 0.15, [0, 0.25]),
};

// On a big board the pieces are drawn larger than a cell, to be found at a glance.
function enlarged(pen, mark, cell) {
  const scale = Math.max(rows, cols) > 25 ? 1.6 : 1, [x, y] = centre(cell);
  const inside = (place, length) => Math.max(scale / 2, Math.min(length - scale / 2, place));
  pen.save();
  if (Math.min(rows, cols) > 1) {
    pen.translate(inside(x, cols), inside(y, rows));
    pen.scale(scale, scale);
  } else pen.translate(x, y);
  mark(pen, 0, 0);
  pen.restore();
}

function draw(pen, round) {
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, cols, rows);
  pen.fillStyle = "#e2e5e9";
  for (let r = 1; r < rows; r++) pen.fillRect(0, r - 0.015, cols, 0.03);
  for (let c = 1; c < cols; c++) pen.fillRect(c - 0.015, 0, 0.03, rows);
  let places = 0;
  whereabouts[round].forEach((possible, cell) => {
    const [x, y] = centre(cell);
    if (field[y - 0.5][x - 0.5] === "#") paint.wall(pen, x, y);
    if (possible) paint.maybe(pen, x, y);
    places += possible;
  });
  paint.trail(pen, alice.slice(0, round + 1).map(centre));
  paint.route(pen, route.slice(0, round + 1).map(centre));
  if (places) enlarged(pen, paint.bob, route[round]);
  enlarged(pen, paint.alice, alice[round]);

  const step = round ? `steps ${walk[round - 1]} to` : "starts at";
  const hers = `Round ${counted(round)} of ${counted(walk.length)}: Alice ${step} ${named(alice[round])}.`;
  if (!places) return `${hers}\nBob is caught. ${ending}`;
  const cells = places === 1 ? "1 cell" : `${counted(places)} cells`;
  return `${hers}\nBob could be on ${cells}; his route has him at ${named(route[round])}.`;
}

const across = (y) => [[-0.3, y], [1, y]];
replay.start({
  rows, cols, last, draw,
  keys: {
    ...Object.fromEntries(
      ["wall", "maybe", "alice", "bob"].map((mark) => [mark, (pen) => paint[mark](pen, 0.5, 0.5)]),
    ),
    trail: (pen) => paint.trail(pen, across(0.5)),
    route: (pen) => paint.route(pen, across(0.27)),
  },
});
