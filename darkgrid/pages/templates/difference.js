// On a narrow screen, scrolls the expected and the actual output to where they first differ.
const outputs = [...document.querySelectorAll(".output")];

// A line of ^ marks the place. Where a checker has judged there is none, so the texts are compared.
function placeOfDifference(text) {
  const mark = /^([ \t]*)\^+$/m.exec(text);
  if (mark) return mark.index + mark[1].length;
  const differs = (at) => outputs.some((other) => other.textContent[at] !== text[at]);
  return text.split("").findIndex((_, at) => differs(at));
}

function revealDifference() {
  for (const output of outputs) {
    const at = placeOfDifference(output.textContent);
    if (at < 0) continue;
    const letter = new Range();
    letter.setStart(output.firstChild, at);
    letter.setEnd(output.firstChild, at + 1);
    const fromLeft = letter.getBoundingClientRect().left - output.getBoundingClientRect().left;
    output.scrollLeft += fromLeft - output.clientWidth / 2;
  }
}

addEventListener("resize", revealDifference);
revealDifference();
