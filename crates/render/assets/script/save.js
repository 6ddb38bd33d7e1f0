// Saving the boards, as they now look, to a file.

/* exported saveFrame */

/**
 * @param {SVGSVGElement[]} boards
 * @param {string} name
 * @param {"svg" | "png"} format
 */
async function saveFrame(boards, name, format) {
  const width = boards.reduce((sum, board) => sum + board.clientWidth, 0);
  const height = boards[0].clientHeight;
  const picture = shape("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  picture.append(document.getElementById("symbols")?.cloneNode(true) ?? "");
  boards.forEach((board, index) => {
    const copy = shape("svg", { x: index * board.clientWidth, width: board.clientWidth, height });
    copy.append(...board.cloneNode(true).childNodes);
    picture.append(copy);
  });
  let address = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(picture))}`;
  if (format === "png") {
    const image = Object.assign(new Image(), { src: address });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), {
      width: 2 * width,
      height: 2 * height,
    });
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    address = canvas.toDataURL("image/png");
  }
  Object.assign(document.createElement("a"), {
    href: address,
    download: `${name}.${format}`,
  }).click();
}
