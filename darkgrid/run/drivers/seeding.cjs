// Loaded before a JavaScript generator, so that its clock and Math.random follow DARKGRID_SEEDING.
const seed = Number(process.env.DARKGRID_SEEDING.split(" ")[0]);
let state = seed, now = 1e12 + seed;

function word() {
  let x = (state = (state + 0x9e3779b9) >>> 0);
  for (let round = 0; round < 3; round++) x = Math.imul(x ^ (x >>> 15), 0x85ebca6b);
  return (x ^ (x >>> 16)) >>> 0;
}

Math.random = () => (word() + (word() >>> 11) / 2 ** 21) / 2 ** 32;
Date.now = () => now++;
