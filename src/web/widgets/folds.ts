/** Cross-validation, a round at a time, with rows as squares. */
import {
  fixed,
  html,
  INK,
  isWide,
  MUTED,
  percent,
  ROLES,
  range,
  sized,
  stepper,
  svg,
  widget,
} from "../figure";

type Round = { round: number; fitted: number; held: number; right: number; score: number };
type Data = { rounds: (Round & { squares: number })[]; mean: number; error: number; k: number };

const [TOP, BOTTOM, GAP] = [26, 44, 8];

/** So many squares, in columns, as large as fits. */
function block(count: number, most: number, width: number, height: number): string {
  const sideAt = (lines: number) => Math.min(height / lines, width / Math.ceil(most / lines));
  const lines = range(1, most + 1).reduce((best, n) => (sideAt(n) > sideAt(best) ? n : best));
  const side = sideAt(lines);
  const [edge, top] = [side * 0.84, (height - lines * side) / 2];
  const left = (width - Math.ceil(most / lines) * side) / 2;
  const square = (place: number) =>
    `M${left + Math.floor(place / lines) * side},${top + (place % lines) * side}h${edge}v${edge}h${-edge}z`;
  return range(count).map(square).join("");
}

export default widget(({ rounds, mean, error, k }: Data) => {
  const last = rounds.length + 1;
  const titles = [
    "Deal the rows",
    ...rounds.map(({ round }) => `Hold out fold ${round}`),
    "Average",
  ];
  const verdict = `Mean accuracy ${percent(mean, 1)}, give or take ${fixed(100 * error, 1)} points`;
  function inWords(step: number) {
    if (step === 0) return `The rows, dealt into ${rounds.length} folds`;
    if (step === last) return verdict;
    const { fitted, held, right } = rounds[step - 1];
    return `Fit K = ${k} on ${fitted} rows. Of the other ${held}, it gets ${right} right`;
  }
  return {
    controls: { step: stepper(titles) },
    print: [[{ step: last }]],
    caption: () => "",
    draw(box) {
      const { width, height } = sized(box, 0.8);
      const wide = isWide(box);
      const [left, right] = wide ? [100, 190] : [0, 58];
      const across = (width - left - right) / rounds.length;
      const down = (height - TOP - BOTTOM - (wide ? 0 : 14)) / rounds.length;
      const most = Math.max(...rounds.map(({ squares }) => squares));
      const blocks = rounds.map(({ squares }) => block(squares, most, across - GAP, down - GAP));
      const type = Math.min(wide ? 22 : 16, down);
      const bands = rounds.map(({ round, held, right, score }, line) => {
        const folds = blocks.map(
          (d, fold) => svg`<path d=${d} transform=${`translate(${left + fold * across})`} />`,
        );
        const result = svg`<text class="result" x=${width} y=${down / 2} text-anchor="end" fill=${MUTED}
          >${wide ? `${right}/${held} = ` : ""}<tspan fill=${ROLES.validation} font-weight="650">${percent(score, 1)}</tspan></text>`;
        const node = svg`<g class="round" font-size=${type} transform=${`translate(0 ${TOP + line * down})`}>
          ${wide ? svg`<text y=${down / 2} fill=${INK}>Round ${round}</text>` : null}${folds}${result}</g>`;
        return { node, folds, result };
      });
      const heads = rounds.map(
        ({ round }, fold) => svg`<text x=${left + (fold + 0.5) * across - GAP / 2} y="17"
          text-anchor="middle" fill=${MUTED}>${across > 60 ? "Fold " : ""}${round}</text>`,
      );
      const words = html`<div class="reading" style=${{ font: `650 ${wide ? 24 : 17}px/1.3 var(--font)`, textAlign: "center" }}>`;
      const node = html`<div>${svg`<svg class="chart" width=${width} height=${TOP + down * rounds.length + 6}
        aria-hidden="true">${heads}${bands.map((band) => band.node)}</svg>`}${words}</div>`;
      return ({ step }) => {
        bands.forEach(({ node, folds, result }, line) => {
          const done = line < step;
          node.style.opacity = done || line === 0 ? "1" : "0.15";
          result.style.display = done ? "" : "none";
          folds.forEach((path, fold) => {
            path.setAttribute("fill", done && fold === line ? ROLES.validation : ROLES.training);
          });
        });
        words.textContent = inWords(step);
        return node;
      };
    },
    summary: ({ step }) => `${inWords(step)}.`,
  };
});
