package hunch.app.ui.screen.review;

import hunch.core.guess.Clue;
import java.util.List;

/**
 * The labels of one side of a {@link GuessDiagram}: what an answer would leave, and how hard that is to search.
 *
 * @param cells the answer's own strip, where it has one
 * @param endsSureWin whether too few guesses would be left, where a better guess keeps a sure win
 */
public record DiagramSide(Clue clue, String leaves, String search, boolean endsSureWin, List<StripCell> cells) {
    public Clue getClue() {
        return clue;
    }

    public String getLeaves() {
        return leaves;
    }

    public String getSearch() {
        return search;
    }

    public boolean isEndsSureWin() {
        return endsSureWin;
    }

    public List<StripCell> getCells() {
        return cells;
    }
}
