// Copies a frame's rectangles to a canvas. It knows nothing of the game: see editor/web/quads.h.

// A quad is: kind, picture, the source's x, y, width and height, the target's, colour, sprite.
const QUAD_KIND = { pixelArt: 0, smooth: 1, background: 2, shape: 3 };
const STAGE_COLOUR = "#0e1015";
const MAX_SCALED_PIXELS = 1 << 20;

function newCanvas(width, height) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

// Returns whether the size changed, which clears the canvas.
function resize(canvas, { width, height }) {
  const changes = canvas.width !== width || canvas.height !== height;
  if (changes) {
    Object.assign(canvas, { width, height });
  }
  return changes;
}

// `quality` is "none" for the nearest pixel, or a value of imageSmoothingQuality.
function scaledCopy(source, width, height, quality) {
  if (source.width === width && source.height === height) {
    return source;
  }
  const context = newCanvas(width, height).getContext("2d");
  context.imageSmoothingEnabled = quality !== "none";
  context.imageSmoothingQuality = quality === "none" ? "low" : quality;
  context.drawImage(source, 0, 0, width, height);
  return context.canvas;
}

// Pixel art is blended only across the one screen pixel in which two of its own meet.
function sharpCopy(source, width, height) {
  if (width < source.width || height < source.height) {
    return scaledCopy(source, width, height, "high");
  }
  const multiple = (wanted, own) => Math.ceil(wanted / own) * own;
  const large =
    scaledCopy(source, multiple(width, source.width), multiple(height, source.height), "none");
  return scaledCopy(large, width, height, "low");
}

function channelsOf(colour) {
  return [0, 8, 16, 24].map((shift) => (colour >>> shift) & 255);
}

class Painter {
  // `pictures` are the atlas and then the backgrounds.
  constructor(pictures, canvas) {
    this.pictures = pictures;
    this.context = canvas.getContext("2d", { alpha: false });
    this.scenery = newCanvas(1, 1).getContext("2d", { alpha: false });
    this.sceneryQuads = null;
    // By sprite, its copies for the present size of the canvas.
    this.sprites = [];
  }

  paint({ width, height, sceneryArea, scenery, figures }) {
    if (resize(this.context.canvas, { width, height })) {
      this.sprites = [];
    }
    const kept = this.sceneryQuads;
    if (resize(this.scenery.canvas, sceneryArea) || kept?.length !== scenery.length ||
        scenery.some((number, i) => number !== kept[i])) {
      this.sceneryQuads = scenery.slice();
      this.scenery.fillStyle = STAGE_COLOUR;
      this.scenery.fillRect(0, 0, sceneryArea.width, sceneryArea.height);
      this.paintQuads(this.scenery, scenery);
    }
    this.context.drawImage(this.scenery.canvas, sceneryArea.x, sceneryArea.y);
    this.paintQuads(this.context, figures);
  }

  paintQuads(context, quads) {
    let smooths = null;
    for (let i = 0; i < quads.length; i += NUMBERS_PER_QUAD) {
      const kind = quads[i];
      if (kind === QUAD_KIND.shape) {
        this.paintShape(context, quads.subarray(i));
        continue;
      }
      const isBackground = kind === QUAD_KIND.background;
      const source = isBackground ? this.pictures[quads[i + 1]] : this.spriteOf(quads, i);
      const shrinks = isBackground && quads[i + 8] < source.naturalWidth;
      if (shrinks !== smooths) {
        context.imageSmoothingEnabled = smooths = shrinks;
      }
      context.drawImage(source, quads[i + 6], quads[i + 7], quads[i + 8], quads[i + 9]);
    }
  }

  paintShape(context, [, , , , , , x, y, width, height, colour]) {
    const [red, green, blue, alpha] = channelsOf(colour);
    const radius = Math.min(width, height) / 2;
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(x + width, y, x + width, y + height, radius);
    context.arcTo(x + width, y + height, x, y + height, radius);
    context.arcTo(x, y + height, x, y, radius);
    context.arcTo(x, y, x + width, y, radius);
    context.strokeStyle = context.fillStyle = STAGE_COLOUR;
    context.lineWidth = 2;
    context.stroke();
    context.fill();
    context.fillStyle = `rgba(${red}, ${green}, ${blue}, ${alpha / 255})`;
    context.fill();
  }

  // Each sprite is tinted and scaled once, and from then on is copied pixel for pixel.
  spriteOf(quads, i) {
    const [width, height, tint, id] = [quads[i + 8], quads[i + 9], quads[i + 10], quads[i + 11]];
    const copies = (this.sprites[id] ??= []);
    let copy = copies.find((it) => it.width === width && it.height === height && it.tint === tint);
    if (copy === undefined) {
      copy = { width, height, tint, canvas: this.makeSprite(quads.subarray(i)) };
      copies.push(copy);
    }
    return copy.canvas;
  }

  makeSprite([kind, , left, top, ownWidth, ownHeight, , , width, height, colour]) {
    const context = newCanvas(ownWidth, ownHeight).getContext("2d");
    context.drawImage(this.pictures[0], -left, -top);
    const tint = channelsOf(colour);
    if (tint.some((channel) => channel !== 255)) {
      const pixels = context.getImageData(0, 0, ownWidth, ownHeight);
      pixels.data.set(pixels.data.map((value, i) => (value * tint[i % 4]) / 255));
      context.putImageData(pixels, 0, 0);
    }
    if (width * height > MAX_SCALED_PIXELS) {
      return context.canvas;
    }
    return kind === QUAD_KIND.smooth
      ? scaledCopy(context.canvas, width, height, "high")
      : sharpCopy(context.canvas, width, height);
  }
}

