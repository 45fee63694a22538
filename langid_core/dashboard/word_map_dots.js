// One notation's word map, on a canvas. A place is [x, y], with the corners on a circle of radius 1.

// Plotly's markers of the same names, in a box from -1 to 1.
const SHAPES = {
  circle: "M.85 0A.85 .85 0 1 0-.85 0 .85 .85 0 1 0 .85 0",
  square: "M-.75-.75H.75V.75H-.75Z",
  diamond: "M0-1 1 0 0 1-1 0Z",
  "triangle-up": "M0-1 1 .8H-1Z",
  cross: "M-.3-1H.3V-.3H1V.3H.3V1H-.3V.3H-1V-.3H-.3Z",
  "triangle-down": "M0 1 1-.8H-1Z",
  x: "M-.55-1 0-.45 .55-1 1-.55 .45 0 1 .55 .55 1 0 .45-.55 1-1 .55-.45 0-1-.55Z",
  hourglass: "M-.9-1H.9L-.9 1H.9Z",
};
const STAR = "M0-1 .25-.34 .95-.31 .4 .13 .59 .81 0 .42-.59 .81-.4 .13-.95-.31-.25-.34Z";
const FIELDS = 4; // for each frame and dot: x, y, the verdict, and its percentage
const NAME_PIXELS = 20; // above and below the map, for the languages' names
const REACH_PIXELS = 18; // how far from a dot the pointer may be

function mix(from, to, share) {
  return from + (to - from) * share;
}

function drawShape(pen, path, [x, y], radius) {
  pen.save();
  pen.translate(x, y);
  pen.scale(radius, radius);
  pen.fill(new Path2D(path));
  pen.restore();
}

// Copying a small picture is much faster than filling a shape for each dot.
function stamp({ shape, colour }, radius) {
  const side = Math.ceil(2 * radius * devicePixelRatio);
  const pen = new OffscreenCanvas(side, side).getContext("2d");
  pen.fillStyle = colour;
  drawShape(pen, SHAPES[shape], [side / 2, side / 2], side / 2);
  return pen.canvas;
}

class WordMap {
  constructor(canvas, { outline, languages, film }, notation) {
    Object.assign(this, { canvas, outline, languages });
    this.pen = canvas.getContext("2d");
    // Before training there are no words yet, and a dot stands for each language's.
    this.truth = film?.truth ?? languages.map((_, index) => index);
    this.frames = film && Int8Array.from(atob(film.frames[notation]), (c) => c.charCodeAt(0));
    // Languages take turns, so that none is buried under the last.
    const count = this.truth.length;
    const turn = (dot) => (dot * 0.618) % 1;
    this.order = [...Array(count).keys()].sort((a, b) => turn(a) - turn(b));
  }

  resize(width, mostHeight) {
    const heights = this.outline.map(([, y]) => y);
    const [top, bottom] = [Math.max(...heights), Math.min(...heights)];
    this.radius = Math.min(0.44 * width, (mostHeight - 2 * NAME_PIXELS) / (top - bottom));
    this.centre = [width / 2, NAME_PIXELS + top * this.radius];
    [this.width, this.height] = [width, (top - bottom) * this.radius + 2 * NAME_PIXELS];
    this.canvas.width = Math.round(this.width * devicePixelRatio);
    this.canvas.height = Math.round(this.height * devicePixelRatio);
    this.canvas.style.height = `${this.height}px`;
    this.dotRadius = (this.truth.length > 400 ? 2.8 : 4) * Math.max(1, this.radius / 130);
    this.stamps = this.languages.map((language) => stamp(language, this.dotRadius));
  }

  pixel([x, y]) {
    return [this.centre[0] + x * this.radius, this.centre[1] - y * this.radius];
  }

  field(frame, dot, index) {
    return this.frames[(frame * this.truth.length + dot) * FIELDS + index];
  }

  // `time` counts frames, and between two of them a dot glides.
  place(dot, time) {
    if (!this.frames) return [0, 0];
    const [before, after] = [Math.floor(time), Math.ceil(time)];
    const along = (axis) =>
      mix(this.field(before, dot, axis), this.field(after, dot, axis), time - before) / 127;
    return [along(0), along(1)];
  }

  verdict(dot, time) {
    const frame = Math.round(time);
    return { language: this.field(frame, dot, 2), percent: this.field(frame, dot, 3) };
  }

  nearest(x, y, time) {
    let [best, least] = [null, REACH_PIXELS];
    for (const dot of this.order) {
      const [dotX, dotY] = this.pixel(this.place(dot, time));
      const away = Math.hypot(x - dotX, y - dotY);
      if (away <= least) [best, least] = [dot, away];
    }
    return best;
  }

  draw(time, { pointedAt, onlyLanguage, followed, ink, paper }) {
    const { pen, dotRadius } = this;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, this.width, this.height);
    this.trace(this.outline);
    pen.closePath();
    Object.assign(pen, { fillStyle: "#8a8f9814", strokeStyle: "#8a8f9888", lineWidth: 1 });
    pen.fill();
    pen.stroke();

    for (const dot of this.order) {
      const [x, y] = this.pixel(this.place(dot, time));
      const language = this.truth[dot];
      pen.globalAlpha = onlyLanguage === null || onlyLanguage === language ? 0.85 : 0.06;
      pen.drawImage(this.stamps[language], x - dotRadius, y - dotRadius, 2 * dotRadius, 2 * dotRadius);
    }
    Object.assign(pen, { globalAlpha: 1, strokeStyle: ink, fillStyle: ink, lineWidth: 2.5 });
    if (pointedAt !== null) {
      pen.beginPath();
      pen.arc(...this.pixel(this.place(pointedAt, time)), 8, 0, 2 * Math.PI);
      pen.stroke();
    }
    if (followed) this.drawFollowed(followed, time, ink, paper);
  }

  trace(places) {
    this.pen.beginPath();
    for (const place of places) this.pen.lineTo(...this.pixel(place));
  }

  // A star with its trail. It is known at only some frames, and starts in the middle.
  drawFollowed({ form, frames, places }, time, ink, paper) {
    if (frames[0] > 0) [frames, places] = [[0, ...frames], [[0, 0], ...places]];
    const last = frames.findLastIndex((frame) => frame <= time);
    const next = Math.min(last + 1, frames.length - 1);
    const share = next > last ? (time - frames[last]) / (frames[next] - frames[last]) : 0;
    const now = [0, 1].map((axis) => mix(places[last][axis], places[next][axis], share));
    const { pen } = this;
    this.trace([...places.slice(0, last + 1), now]);
    pen.lineWidth = 1.5;
    pen.stroke();

    const [x, y] = this.pixel(now);
    for (const [colour, radius] of [[paper, 15], [ink, 11]]) {
      pen.fillStyle = colour;
      drawShape(pen, STAR, [x, y], radius);
    }
    pen.font = `700 17px ${getComputedStyle(this.canvas).fontFamily}`;
    const half = Math.min(pen.measureText(form).width, this.width) / 2;
    const spot = [Math.min(Math.max(x, half), this.width - half), y + (now[1] > 0 ? 29 : -17)];
    Object.assign(pen, { textAlign: "center", lineJoin: "round", strokeStyle: paper, lineWidth: 5 });
    pen.strokeText(form, ...spot, this.width);
    pen.fillText(form, ...spot, this.width);
  }
}
