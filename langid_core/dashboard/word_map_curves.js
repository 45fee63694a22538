// One notation's accuracy on training and held-out words, drawn as far as the film has played.

const CURVE_MARGIN = { left: 40, right: 8, top: 8, bottom: 20 };
const PINNED_GREY = "#8a8f98";

function valueAt(values, time) {
  const [before, after] = [values[Math.floor(time)], values[Math.ceil(time)]];
  return before === null ? null : mix(before, after, time % 1);
}

class Curves {
  constructor(canvas, { film, pinned }, { name, colour }) {
    Object.assign(this, { canvas, film, name, colour });
    this.pen = canvas.getContext("2d");
    this.pinned = pinned?.curves[name] && pinned;
    const ends = [film, this.pinned].filter((run) => run?.unit === film?.unit && run);
    this.end = Math.max(1, ...ends.map((run) => run.progress.at(-1)));
  }

  resize(width, height) {
    Object.assign(this, { width, height });
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    this.canvas.style.height = `${height}px`;
  }

  pixel(progress, accuracy) {
    const { left, right, top, bottom } = CURVE_MARGIN;
    return [
      mix(left, this.width - right, progress / this.end),
      mix(this.height - bottom, top, accuracy),
    ];
  }

  line(points, strokeStyle, lineWidth, dashes = []) {
    const pen = Object.assign(this.pen, { strokeStyle, lineWidth, lineJoin: "round" });
    pen.setLineDash(dashes);
    pen.beginPath();
    for (const [progress, accuracy] of points) {
      if (accuracy !== null) pen.lineTo(...this.pixel(progress, accuracy));
    }
    pen.stroke();
  }

  level(accuracy) {
    return [[0, accuracy], [this.end, accuracy]];
  }

  drawRun(run, time, colour, lineWidth) {
    for (const [kind, dashes] of [["training", [5, 4]], ["heldOut", []]]) {
      const values = run.curves[this.name][kind];
      const played = run.progress.slice(0, Math.floor(time) + 1).map((at, i) => [at, values[i]]);
      // Epochs cannot be laid over words, so of such a pinned run only the end is shown.
      const points = run.unit === this.film.unit
        ? [...played, [valueAt(run.progress, time), valueAt(values, time)]]
        : this.level(values.at(-1));
      this.line(points, colour, lineWidth, dashes);
    }
  }

  draw(time, { ink }) {
    const { pen, film, pinned } = this;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, this.width, this.height);
    const font = `13px ${getComputedStyle(this.canvas).fontFamily}`;
    Object.assign(pen, { font, fillStyle: ink, textAlign: "right", textBaseline: "middle" });
    for (const accuracy of [0, 0.5, 1]) {
      this.line(this.level(accuracy), "#8a8f9844", 1);
      pen.fillText(`${100 * accuracy}%`, CURVE_MARGIN.left - 4, this.pixel(0, accuracy)[1]);
    }
    if (!film) return;

    const foot = this.height - 7;
    const unit = film.unit === "words" ? "training words" : this.end > 1 ? "epochs" : "epoch";
    pen.fillText(`${this.end.toLocaleString("en")} ${unit}`, this.width - CURVE_MARGIN.right, foot);
    pen.fillText("0", CURVE_MARGIN.left + 6, foot);
    if (pinned) this.drawRun(pinned, pinned.progress.length - 1, PINNED_GREY, 1.5);
    this.drawRun(film, time, this.colour, 2.5);
  }
}
