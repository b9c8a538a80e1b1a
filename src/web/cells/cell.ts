/** A cell's code and result, and how it is run. `view.ts` shows it. */

import { inSpeakerView } from "../deck/situation";
import { titleOf } from "../deck/slides";
import { link } from "../deck/speaker";
import { one } from "../dom";
import type { Output, ValueOf, Verdict } from "../work/format";
import { type Slot, slot } from "../work/store";
import type { Ask } from "./assist";
import { joined } from "./outputs";
import { python } from "./python";

/** What the build wrote into the page. */
interface CellData {
  code: string;
  echo: boolean;
  include: boolean;
  error: boolean;
  guess: boolean;
  upload: boolean;
  layout: "below" | "side";
  exports: string[];
  needs: string[];
  check: string;
  solution: string;
  /** For an exercise, these are its solution's. */
  outputs: Output[];
}

export type Result = NonNullable<ValueOf<"output">>;

export class Cell extends EventTarget {
  readonly id: string;
  readonly data: CellData;
  readonly visible: boolean;
  /** What has come so far, while it runs. */
  streamed?: Output[];
  private readonly built: Result;
  private readonly needed: Cell[];
  private readonly edits?: Slot<string | null>;
  private readonly results?: Slot<Result | null>;
  private stopper?: AbortController;
  private readonly request: (code: string | null) => void;
  private readonly shareRunning: (running: boolean) => void;

  constructor(
    readonly root: HTMLElement,
    private readonly earlier: Cell[],
  ) {
    super();
    this.id = root.dataset.id ?? "";
    this.data = JSON.parse(one("script", root).textContent);
    const { code, check, outputs, echo, include } = this.data;
    this.visible = echo && include;
    this.built = { code, above: "", outputs: check ? [] : joined(outputs), verdict: null };
    this.needed = earlier.filter((cell) => this.data.needs.includes(cell.id));
    if (this.visible) {
      for (const cell of this.needed) cell.addEventListener("saved", () => this.changed());
      const about = `${code} ${titleOf(root)}`;
      this.edits = slot("code", root, about);
      this.results = slot("output", root, about);
      for (const saved of [this.edits, this.results]) {
        saved.watch(() => {
          this.changed();
          this.dispatchEvent(new Event("saved"));
        });
      }
    }
    // The speaker view has no Python of its own: the projector's window runs its cells.
    const obey = (code: string | null) => (code === null ? this.stop() : void this.run(code));
    this.request = link(`run:${this.id}`, obey, false);
    this.shareRunning = link(`running:${this.id}`, (running: boolean) => this.setRunning(running));
  }

  get code(): string {
    return this.edits?.get() ?? this.data.code;
  }

  get edited(): boolean {
    return this.code !== this.data.code;
  }

  get result(): Result {
    const saved = this.results?.get();
    return saved && (this.edited || saved.code === this.code) ? saved : this.built;
  }

  /** Whether this code, or code that it rests on, has changed since the output was made. */
  get stale(): boolean {
    return this.result.code !== this.code || this.result.above !== this.above;
  }

  /** What later cells build on. A task that was not passed is stood in for by its solution. */
  private get standing(): string {
    return this.data.check && !this.passed ? this.data.solution : this.code;
  }

  private get above(): string {
    const own = this.needed.filter(
      ({ standing, data }) => standing !== (data.solution || data.code),
    );
    return own.map((cell) => cell.standing).join("\n");
  }

  get passed(): boolean {
    return this.result.code === this.code && Boolean(this.result.verdict?.passed);
  }

  get canUndoReset(): boolean {
    return this.edits?.get() === null && Boolean(this.edits.earlier());
  }

  edit(code: string, keepEarlier = false): void {
    this.edits?.set(code, keepEarlier);
  }

  reset(): void {
    if (this.edited) this.edits?.set(null, true);
    if (this.results?.get()?.code === this.code) this.results.set(null);
  }

  undoReset(): void {
    this.edits?.undo();
  }

  async run(code = this.code): Promise<void> {
    if (inSpeakerView) return this.request(code);
    if (this.streamed) return;
    this.setRunning(true);
    this.stopper = new AbortController();
    const { above } = this;
    const outputs: Output[] = [];
    const receive = (output: Output) => {
      outputs.push(output);
      this.streamed = outputs;
      this.dispatchEvent(new Event("output"));
    };
    let verdict: Verdict = null;
    try {
      verdict = await python.ask(
        { ask: "run", cells: this.chain(code) },
        receive,
        this.stopper.signal,
      );
    } catch (error) {
      outputs.push({ type: "error", text: (error as Error).message });
    }
    // Without Python nothing ran, so the last real output stays.
    if (python.status !== "failed") this.save({ code, above, outputs: joined(outputs), verdict });
    this.setRunning(false);
  }

  stop(): void {
    if (inSpeakerView) this.request(null);
    else this.stopper?.abort();
  }

  readonly ask: Ask = async (ask, before) => {
    if (python.status !== "ready") return null;
    return python.ask<never>({ ask, before, cells: this.chain(this.code) }).catch(() => null);
  };

  private save(result: Result): void {
    // A copy of the lecturer's own output would hide a newer one after republishing.
    const same = JSON.stringify(result) === JSON.stringify(this.built);
    if (!same || this.results?.get()) this.results?.set(same ? null : result);
  }

  /** This cell, after those above it. */
  private chain(code: string): object[] {
    const describe = ({ id, root, data }: Cell, code: string) => {
      const { solution, check, exports } = data;
      return { id, code, slide: titleOf(root), original: data.code, solution, check, exports };
    };
    const sound = this.earlier.filter((cell) => !cell.data.error);
    return [...sound.map((cell) => describe(cell, cell.standing)), describe(this, code)];
  }

  private setRunning(running: boolean): void {
    this.streamed = running ? [] : undefined;
    if (!inSpeakerView) this.shareRunning(running);
    this.changed();
    if (!running) this.dispatchEvent(new Event("ran"));
  }

  private changed(): void {
    this.dispatchEvent(new Event("change"));
  }
}
