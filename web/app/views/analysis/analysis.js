// Review of a finished game: its graph, and then each blunder, with a try for the better move.

import { wordsElement } from "../../../shared/caption.js";
import { fill, html } from "../../../shared/dom.js";
import { turnOf } from "../../../shared/fen.js";
import { Graph } from "../../../shared/graph.js";
import { abandonTask } from "../../background.js";
import { BoardScreen } from "../../board/screen.js";
import { chip, goTo, openMenu } from "../../forms.js";
import { t } from "../../say.js";
import { analysisOf, isGoodInstead, itemInstead, markedItems } from "../../state/analysis.js";
import { findMatch } from "../../state/match.js";
import { progressNote, redirect } from "../page.js";
import { solutionCaption, summaryCaption, verdictElement } from "./captions.js";

/** @import { Analysis, Move } from "portalchess" */
/** @import { Stop } from "../../../shared/types.js" */
/** @import { Match } from "../../state/match.js" */
/** @import { View } from "../../types.js" */

/**
 * @typedef {object} Task A marked move, for which the player is to find a better one.
 * @property {Analysis["moves"][number]} analyzed
 * @property {string} [tried] The player's latest try.
 * @property {boolean} [isGivenUp]
 */

/**
 * @param {string} id That of a stored game.
 * @returns {View}
 */
export function analysisView(id) {
  const match = findMatch(id);
  return match?.isOver ? new AnalysisView(match) : redirect(`#play/${id}`);
}

class AnalysisView {
  title = t("analysis-title");
  /** @type {View["watches"]} */
  watches = ["settings", "background"];
  screen = new BoardScreen(this);
  element = this.screen.element;
  #graph = new Graph((stop) => this.screen.go(stop));
  /** The ply that is shown while there is no task. The summary stands at the start. */
  #ply = 0;
  /** @type {Task | undefined} */
  #task;

  /** @param {Match} match */
  constructor(match) {
    this.match = match;
    this.back = `#play/${match.id}`;
    this.subtitle = html("small", {}, match.title);
    this.element.classList.add("analysis");
    this.screen.sheet.before(this.#graph.element);
    this.screen.face(match.isFlipped);
  }

  render() {
    const { screen, match } = this;
    const outcome = analysisOf(match);
    const analysis = outcome.value;
    if (!analysis) {
      const bar = html("progress", { value: outcome.progress ?? 0, "aria-label": this.title });
      screen.board.draw(match.standing.scene);
      fill(screen.caption, [...progressNote(outcome, t("analysis-working")), bar]);
      return screen.setMain({ label: t("analysis-stop"), act: () => goTo(this.back) });
    }
    if (this.#task) this.#showTask(analysis, this.#task);
    else this.#showMove(analysis);
    const chances = (/** @type {Stop} */ { ply }) => analysis.moves[ply - 1]?.score.chances;
    this.#graph.load(screen.tree.lines[0].stops, chances);
    this.#graph.mark(screen.stop?.line.replaces ?? screen.stop);
  }

  close() {
    abandonTask("analyze");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.screen.press(event);
  }

  openMenu() {
    openMenu(t("menu-title"), [
      { label: t("menu-flip"), act: () => this.screen.flip() },
      { label: t("trial-return"), act: () => goTo(this.back) },
    ]);
  }

  /** @param {Stop} stop */
  go({ ply }) {
    this.#ply = ply;
    this.#setTask(undefined);
  }

  /** @param {Move} move */
  play({ coordinate }) {
    if (this.#task) this.#task.tried = coordinate;
  }

  /** @param {Task | undefined} task */
  #setTask(task) {
    this.#task = task;
    this.screen.say([]);
  }

  /** @param {Analysis} analysis */
  #showMove(analysis) {
    const { screen, match } = this;
    const items = markedItems(match, analysis);
    const stop = screen.present({
      items,
      stop: `ply-${this.#ply}`,
      rules: "",
      isLive: () => false,
    });
    const analyzed = analysis.moves[stop.ply - 1];
    const retry = chip(t("analysis-retry"), () => this.#setTask({ analyzed }));
    const mark = analyzed?.judgment && html("p", {}, verdictElement(analyzed, stop), " ", retry);
    screen.point(undefined);
    fill(screen.caption, analyzed ? [mark, wordsElement(stop)] : summaryCaption(match, analysis));
    screen.setMain(this.#onwards(analysis, stop.ply));
  }

  /**
   * @param {Analysis} analysis
   * @param {Task} task
   */
  #showTask(analysis, { analyzed, tried, isGivenUp }) {
    const { screen, match } = this;
    const { ply } = analyzed;
    const judged = tried ? this.#judge(analyzed, tried) : undefined;
    const move = isGivenUp ? analyzed.better?.line[0] : judged?.value && tried;
    const stop = screen.present({
      items: markedItems(match, analysis, move ? { ply, move } : undefined),
      stop: move ? `ply-${ply}-variation-1` : `ply-${ply - 1}`,
      rules: match.standing.rules,
      isLive: () => !move,
    });
    const played = screen.tree.lines[0].stops[ply];
    screen.point(move ? undefined : (played.scene.route ?? undefined));
    if (move) {
      fill(screen.caption, solutionCaption(match, analyzed, stop, !isGivenUp));
      return screen.setMain(this.#onwards(analysis, ply));
    }
    const task = t(`analysis-find-${turnOf(stop.scene.fen)}`);
    const { san } = tried ? itemInstead(match, ply, tried) : { san: "" };
    const answer =
      judged?.value === false
        ? [html("p", { class: "bad" }, t("analysis-not-good", { move: san }))]
        : judged && progressNote(judged, t("check-checking"));
    fill(screen.caption, [
      html("p", {}, verdictElement(analyzed, played), " ", task),
      ...(screen.remark.length > 0 ? screen.remark : (answer ?? [])),
    ]);
    const giveUp = () => this.#setTask({ analyzed, isGivenUp: true });
    screen.setMain({ label: t("analysis-show"), act: giveUp });
  }

  /**
   * A new search could differ from the analysis, so it is not asked about the moves that that names.
   * @param {Task["analyzed"]} analyzed
   * @param {string} tried
   */
  #judge({ ply, move, better }, tried) {
    const [own, played, best] = [tried, move, better?.line[0] ?? move].map(
      (it) => itemInstead(this.match, ply, it).coordinate,
    );
    if (own === played || own === best) return { value: own === best, retry() {} };
    return isGoodInstead(this.match, ply, tried);
  }

  /**
   * @param {Analysis} analysis
   * @param {number} ply The blunders up to it have been seen.
   */
  #onwards({ moves }, ply) {
    const analyzed = moves.find((it) => it.judgment === "blunder" && it.ply > ply);
    if (!analyzed) return { label: t("done"), act: () => goTo(this.back) };
    const label = t(ply === 0 ? "analysis-first" : "analysis-next");
    return { label, act: () => this.#setTask({ analyzed }), isPrimary: true };
  }
}
