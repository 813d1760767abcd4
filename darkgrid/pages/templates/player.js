// The controls that every game shares. A page calls replay.start once.
const replay = {
  data: JSON.parse(element("data").textContent),

  // draw(pen, step) paints the board, and returns the `status` text, the cell to keep in sight
  // as `focus`, and read(cell), which says what is on a cell.
  // Each <canvas data-key="NAME"> of the legend is painted, as one cell, by keys[NAME](pen).
  start({ board, last, draw, keys }) {
    const [slider, speed, status, play] = ["slider", "speed", "status", "play"].map(element);
    let step = 0, timer = null, addressTimer = null;

    function redraw() {
      board.pen.save();
      const drawn = draw(board.pen, step);
      board.drawReadout(drawn.read);
      board.pen.restore();
      return drawn;
    }

    function show(wanted) {
      slider.value = step = Math.max(0, Math.min(last, wanted));
      const drawn = redraw();
      status.textContent = drawn.status;
      board.reveal(drawn.focus);
      addressTimer ??= setTimeout(updateAddress, 350); // Browsers refuse a flood of changes.
    }

    function updateAddress() {
      addressTimer = null;
      if (step || location.hash) history.replaceState(null, "", `#${step}`);
    }

    function pause() {
      clearInterval(timer);
      timer = null;
      play.textContent = "Play";
      status.ariaLive = "polite";
    }

    // The step follows the clock, so that a slow frame does not slow the game.
    function resume() {
      pause();
      const from = step === last ? 0 : step, began = performance.now();
      show(from);
      play.textContent = "Pause";
      status.ariaLive = "off";
      timer = setInterval(() => {
        const due = from + Math.floor(((performance.now() - began) * speed.value) / 1000);
        if (due !== step) show(due);
        if (step === last) pause();
      }, 16);
    }

    const toggle = () => (timer === null ? resume() : pause());
    const go = (wanted) => (pause(), show(wanted));
    const follow = ({ hash }) => go(parseInt(hash.replace(/#|,|%2C/gi, ""), 10) || 0);
    // On a button or the list of speeds, Space does what it does on any page.
    const plays = (event) => event.key === " " && !event.target.matches("button, select");

    play.onclick = toggle;
    element("back").onclick = () => go(step - 1);
    element("forward").onclick = () => go(step + 1);
    slider.oninput = () => go(slider.valueAsNumber);
    speed.onchange = () => timer === null || resume();
    board.onPoint(redraw);
    for (const link of document.querySelectorAll("a[href^='#']")) {
      link.onclick = () => (follow(link), element("stage").scrollIntoView({ block: "nearest" }));
    }
    addEventListener("resize", () => (board.fit(), show(step)));
    addEventListener("hashchange", () => follow(location));
    addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const stride = event.shiftKey ? 10 : 1;
      const wanted = { ArrowLeft: step - stride, ArrowRight: step + stride, Home: 0, End: last };
      if (event.key in wanted) go(wanted[event.key]);
      else if (!plays(event)) return;
      else if (!event.repeat) toggle();
      event.preventDefault();
    });

    for (const canvas of document.querySelectorAll("#legend canvas")) {
      keys[canvas.dataset.key](penFor(canvas, 1, 1, 22));
    }
    slider.max = last;
    speed.value = last > 600 ? 60 : last > 40 ? 10 : 2;
    board.fit();
    follow(location);
  },
};
