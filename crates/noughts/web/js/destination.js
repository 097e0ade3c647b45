// In Ultimate, outlines where the square under the pointer would send the opponent.

const ANYWHERE = "0";

export function watchDestination() {
  for (const type of ["pointerover", "pointerout", "focusin", "focusout"]) {
    addEventListener(type, showDestination);
  }
}

export function showDestination() {
  const tiles = [...(document.getElementById("small-boards")?.children ?? [])];
  if (tiles.length === 0) return;
  const squares = document.querySelectorAll("[data-sends]:is(:hover, :focus-visible, .aimed)");
  const wanted = [...squares].map((square) => square.getAttribute("data-sends"));
  tiles.forEach((tile, index) => {
    const isChoice = wanted.includes(ANYWHERE) && !tile.matches(".closed");
    tile.classList.toggle("destination", isChoice || wanted.includes(String(index + 1)));
  });
}
