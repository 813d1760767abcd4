// Where the clipboard is refused, the text is left selected for the user to copy, provided that
// the page shows it exactly.
for (const button of document.querySelectorAll(".copy")) {
  const text = JSON.parse(button.dataset.text), shown = button.parentElement.nextElementSibling;
  button.onblur = () => (button.textContent = "Copy");
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      if (shown.textContent === text) {
        getSelection().selectAllChildren(shown);
        button.textContent = "Selected";
      } else {
        button.textContent = `Cannot copy; use ${button.dataset.file || "a saved file"}`;
      }
    }
  };
}
