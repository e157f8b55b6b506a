// Draws an SVG picture as a PNG, as sharply as every browser's canvas allows.

const SHARPEST = 3;
const LEAST_READABLE = 0.75;
const MOST_PIXELS = 2 ** 24;
const LONGEST_SIDE = 2 ** 14;
const TOO_LARGE = "This tree is too large for a readable PNG. Use the SVG, which has no limit.";

export async function pngOf(picture: {
  svg: string;
  width: number;
  height: number;
}): Promise<Blob> {
  const { svg, width, height } = picture;
  const scale = Math.min(
    SHARPEST,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  if (scale < LEAST_READABLE) throw new Error(TOO_LARGE);

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = Math.floor(width * scale);
  canvas.height = Math.floor(height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/png"));
  if (!png) throw new Error(TOO_LARGE);
  return png;
}
