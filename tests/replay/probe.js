// What a test can do to a replay page, as a user would. It runs before the page's own script.
const byId = (id) => document.getElementById(id);
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
const statusText = () => byId("status").textContent;
const stepShown = () => byId("slider").valueAsNumber;

function press(key, options = {}) {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, ...options }));
  return stepShown();
}

function slideTo(step) {
  byId("slider").value = step;
  byId("slider").dispatchEvent(new Event("input"));
  return statusText();
}

// The brightness, 0 to 255, at a place on a board of `cols` columns. Places are in cells.
function brightness(x, y, cols) {
  const board = byId("board"), side = board.width / cols;
  const [r, g, b] = board.getContext("2d").getImageData(x * side, y * side, 1, 1).data;
  return Math.round(0.299 * r + 0.587 * g + 0.114 * b);
}

function probe(test) {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.blockedURI));
  addEventListener("load", async () => {
    const value = await test().catch((error) => void errors.push(String(error)));
    const output = Object.assign(document.createElement("output"), { id: "probed" });
    output.textContent = JSON.stringify({ value: value ?? null, errors });
    document.body.append(output);
  });
}
