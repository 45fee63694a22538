// The player: a map over its curves for each notation, and one clock for them all.

const FILM_SECONDS = 7;
const CURVES_PIXELS = 104;
const SLIDER_STEPS = 200;
let clock = { film: null, time: 0, isPlaying: false }; // outlives a redraw of the page

// Text goes in as text, since words and names can be a user's.
function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function icon({ shape, colour }) {
  const path = `<path d="${SHAPES[shape]}" fill="${colour}"/>`;
  return `<svg viewBox="-1 -1 2 2" aria-hidden="true">${path}</svg>`;
}

class Player {
  constructor(root, data) {
    Object.assign(this, { root, data, film: data.film, pointedAt: null, onlyLanguage: null });
    this.last = this.film ? this.film.progress.length - 1 : 0;
    root.replaceChildren();
    this.addControls(add(root, "div", { className: "controls" }));
    const row = add(root, "div", { className: "panels" });
    this.panels = data.notations.map((notation) => this.addPanel(row, notation));
    this.card = add(root, "div", { className: "card", hidden: true });
    this.sizes = new ResizeObserver(() => this.resize());
    this.sizes.observe(root);
    this.resize();
    if (clock.isPlaying) this.play();
  }

  addControls(row) {
    const disabled = !this.film;
    this.button = add(row, "button", { disabled });
    this.button.onclick = () => (clock.isPlaying ? this.pause() : this.play());
    const range = { type: "range", max: SLIDER_STEPS, ariaLabel: "Moment of training", disabled };
    this.slider = add(row, "input", range);
    this.slider.oninput = () => {
      clock.time = (this.last * this.slider.value) / SLIDER_STEPS;
      this.pause();
    };
    this.moment = add(row, "span", { className: "moment" });
  }

  addPanel(row, notation) {
    const panel = add(row, "section");
    panel.style.setProperty("--hue", notation.colour);
    add(panel, "h3", { textContent: notation.label });
    panel.classList.toggle("pointed", this.data.languages[0].corner[0] === 0);
    const stage = add(panel, "div", { className: "stage" });
    const canvas = add(stage, "canvas", { role: "img", ariaLabel: `Word map, ${notation.label}` });
    const map = new WordMap(canvas, this.data, notation.name);
    canvas.onpointermove = canvas.onpointerdown = (event) => this.point(event, map);
    canvas.onpointerleave = (event) => event.pointerType === "mouse" && this.point(null);

    const names = this.data.languages.map((language, index) => {
      const name = add(stage, "button", { className: "corner", innerHTML: icon(language) });
      add(name, "span", { textContent: language.name });
      name.onpointerenter = name.onfocus = () => this.showOnly(index);
      name.onpointerleave = name.onblur = () => this.showOnly(null);
      return name;
    });
    const legend = add(panel, "p", { className: "legend" });
    const heldOut = add(legend, "b", { className: "held-out" });
    const training = add(legend, "span", { className: "training" });
    const curves = new Curves(add(panel, "canvas", { ariaHidden: true }), this.data, notation);
    return { notation, panel, map, names, curves, heldOut, training };
  }

  resize() {
    for (const { panel, map, names, curves } of this.panels) {
      const width = panel.clientWidth;
      if (!width) return;
      map.resize(width, Math.max(232, innerHeight - 480));
      curves.resize(width, CURVES_PIXELS);
      names.forEach((name, index) => {
        const [x, y] = this.data.languages[index].corner;
        const [left, top] = map.pixel([x, names.length > 2 ? y : this.data.outline[0][1]]);
        // A name leans outwards, as far as the panel lets it.
        const lean = left - name.offsetWidth * (0.5 - 0.5 * Math.sign(x) * Math.abs(x) ** 0.4);
        name.style.left = `${Math.min(Math.max(lean, 0), width - name.offsetWidth)}px`;
        name.style.top = `${y > -0.1 ? top - NAME_PIXELS : top}px`;
      });
    }
    this.draw();
  }

  play() {
    if (clock.time >= this.last) clock.time = 0;
    clock.isPlaying = true;
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      // A tab in the background gets no ticks, and should not skip the film.
      const seconds = Math.min(now - before, 250) / 1000;
      clock.time = Math.min(this.last, clock.time + (this.last * seconds) / FILM_SECONDS);
      clock.isPlaying = clock.time < this.last;
      before = now;
      this.draw();
      if (clock.isPlaying) this.ticket = requestAnimationFrame(tick);
    };
    tick();
  }

  pause() {
    cancelAnimationFrame(this.ticket);
    clock.isPlaying = false;
    this.draw();
  }

  close() {
    cancelAnimationFrame(this.ticket);
    this.sizes.disconnect();
  }

  showOnly(language) {
    this.onlyLanguage = language;
    this.draw();
  }

  point(event, map) {
    const isOnMap = event && this.film;
    this.pointedAt = isOnMap ? map.nearest(event.offsetX, event.offsetY, clock.time) : null;
    this.draw();
    if (this.pointedAt === null) return;
    // Above the map, so that the card hides none of the three rings.
    const [frame, canvas] = [this.root, map.canvas].map((part) => part.getBoundingClientRect());
    const left = event.clientX - frame.left - this.card.offsetWidth / 2;
    this.card.style.left = `${Math.max(0, Math.min(left, frame.width - this.card.offsetWidth))}px`;
    this.card.style.top = `${canvas.top - frame.top - this.card.offsetHeight}px`;
  }

  fillCard() {
    const { card, film, pointedAt: dot } = this;
    card.hidden = dot === null;
    if (card.hidden) return;
    const language = this.data.languages[film.truth[dot]];
    card.replaceChildren();
    add(add(card, "p", { innerHTML: icon(language) }), "span", { textContent: language.name });
    for (const { notation, map } of this.panels) {
      const said = map.verdict(dot, clock.time);
      const mark = said.language === film.truth[dot] ? "✓" : "✗";
      const percent = said.percent > 99 ? "over 99" : said.percent;
      const verdict = `${mark} ${this.data.languages[said.language].name}, ${percent}%`;
      add(card, "span", { textContent: notation.label });
      add(card, "b", { textContent: film.words[notation.name][dot], dir: "auto" });
      add(card, "span", { textContent: verdict });
    }
  }

  draw() {
    const { film, pointedAt, onlyLanguage } = this;
    const time = film ? clock.time : 0;
    const { color: ink, backgroundColor: paper } = getComputedStyle(this.card);
    for (const { notation, map, curves, heldOut, training } of this.panels) {
      if (!map.stamps) return; // not laid out yet
      const followed = this.data.followed?.[notation.name];
      map.draw(time, { pointedAt, onlyLanguage, followed, ink, paper });
      curves.draw(time, { ink });
      const texts = film?.curves[notation.name].texts[Math.round(time)] ?? ["–", "–"];
      [training.textContent, heldOut.textContent] = [`training ${texts[0]}`, `held-out ${texts[1]}`];
    }
    const progress = film && valueAt(film.progress, time);
    this.moment.textContent = !film ? "Before training"
      : film.unit === "epochs" ? `Epoch ${progress.toFixed(1)}`
      : `${Math.round(progress).toLocaleString("en")} words`;
    this.slider.value = film ? (SLIDER_STEPS * time) / this.last : 0;
    const action = film && clock.isPlaying ? "Pause" : film && time >= this.last ? "Replay" : "Play";
    if (this.button.textContent !== action) this.button.textContent = action;
    this.fillCard();
  }
}

export default function ({ data, parentElement }) {
  // A new film plays from its start, and so does a new word to follow.
  const film = data.film && data.film.id + JSON.stringify(data.followed);
  if (film !== clock.film) {
    const holdsStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const time = film && holdsStill ? data.film.progress.length - 1 : 0;
    clock = { film, time, isPlaying: Boolean(film) && !holdsStill };
  }
  const root = parentElement.querySelector(".word-maps");
  root.player?.close();
  root.player = new Player(root, data);
  return () => root.player.close();
}
