/** The neighbours' vote, in a figure's panel and in words. */
import type { Palette } from "./classes";
import type { Box } from "./definition";
import { withPanel } from "./layout";
import { html } from "./markup";
import { plain } from "./words";

/** A row of Python's `vote_table`: `votes_0` counts the first class, and so on. */
export type Vote = { k: number; radius: number; predicted: string; tie: boolean } & {
  [votes: `votes_${number}`]: number;
};

type Count = { name: string; count: number };

const counts = (classes: Palette, vote: Vote) =>
  classes.names.map((name, place) => ({ name, count: vote[`votes_${place}`] }));

/** The classes with votes, most first. With up to three classes, all of them, in order. */
function standing(classes: Palette, vote: Vote) {
  const all = counts(classes, vote);
  return all.length <= 3 ? all : all.filter(({ count }) => count).sort((a, b) => b.count - a.count);
}

/** Each class beside its count and, given the count that fills it, a bar. */
export function countList(classes: Palette, counted: Count[], most?: number, ...after: Node[]) {
  const bar = ({ name, count }: Count, full: number) =>
    html`<span class="bar" style=${{ width: `${(100 * count) / full}%`, background: classes.colour(name) }}>`;
  const rows = counted.map(
    (row) =>
      html`<div class="votes">${classes.tag(row.name)}<b>${plain(row.count)}</b>${most ? bar(row, most) : null}</div>`,
  );
  return html`<div class=${rows.length > 3 ? "tally many" : "tally"}><div>${rows}</div>${after}</div>`;
}

/** `withPanel`, with more room `below` for a tally of many classes. */
export function withTally(box: Box, classes: Palette, side: number, below: number) {
  return withPanel(box, { side, below: below + (classes.names.length > 3 ? 50 : 0) });
}

/** The votes as bars that are full at `most`, and the verdict. */
export function tally(classes: Palette, vote: Vote, most = vote.k) {
  const verdict = vote.tie
    ? html`<div class="prediction">A tie <small>The computer takes the name that sorts first: ${vote.predicted}</small></div>`
    : html`<div class="prediction">Prediction: ${classes.tag(vote.predicted)}</div>`;
  return countList(classes, standing(classes, vote), most, verdict);
}

export function voteInWords(classes: Palette, vote: Vote): string {
  const votes = standing(classes, vote).map(({ name, count }) => `${count} ${name}`);
  const verdict = vote.tie
    ? `A tie: the computer takes the name that sorts first, ${vote.predicted}`
    : `Prediction: ${vote.predicted}`;
  return `With K = ${vote.k}, the votes are ${votes.join(", ")}. ${verdict}.`;
}
